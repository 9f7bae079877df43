import type { AnyRun } from '@retro/rules'
import type { DrawContext } from '../render/draw-context.js'
import type { EventLog } from '../render/event-log.js'
import type { ReadOnly } from '../render/read-only.js'
import { drawClassicField } from './classic/field.js'
import { drawHeistField } from './heist/field.js'

/** The field of either mode and all that is on it, with no HUD. It may spill into the strip below. */
export function drawField(context: DrawContext, run: ReadOnly<AnyRun>, log: ReadOnly<EventLog>): void {
  if (run.mode === 'heist') drawHeistField(context, run.state, log)
  else drawClassicField(context, run, log)
}
