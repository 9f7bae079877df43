import type { AnyRun } from '@retro/rules'
import type { DrawContext } from '../render/draw-context.js'
import type { EventLog } from '../render/event-log.js'
import type { ReadOnly } from '../render/read-only.js'
import { drawClassic } from './classic/stages.js'
import { drawHeist } from './heist/stages.js'
import type { RaceView } from './rival/race.js'

/** A run at whatever stage it has reached, played or replayed. A hint gives way to news of the room. */
export function drawRun(
  context: DrawContext,
  run: ReadOnly<AnyRun>,
  log: ReadOnly<EventLog>,
  hint?: string,
  race?: ReadOnly<RaceView>,
): void {
  if (run.mode === 'heist') drawHeist(context, run, log, hint, race)
  else drawClassic(context, run, log, hint)
}
