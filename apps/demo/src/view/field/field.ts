import { type AnyRun, HEIST_RULES } from '@retro/rules'
import { drawClassicField } from '../classic/field.js'
import type { DrawContext } from '../draw-context.js'
import type { EventLog } from '../event-log.js'
import { drawHeistField } from '../heist/field.js'
import type { ReadOnly } from '../read-only.js'

/** The field of either mode and all that is on it, with no HUD. It may spill into the strip below. */
export function drawField(context: DrawContext, run: ReadOnly<AnyRun>, log: ReadOnly<EventLog>): void {
  if (run.rules === HEIST_RULES) drawHeistField(context, run.state, log)
  else drawClassicField(context, run, log)
}
