import { Recorder } from '@retro/replay'
import { autopilot } from '../../rocks/autopilot.js'
import { rules } from '../../rocks/rules/rules.js'

/** The replay of a whole run by the autopilot. */
export function flownRun(setup) {
  const run = new Recorder(rules, setup)
  while (!run.game.result) run.step(autopilot(run.game.state))
  return run.replay()
}
