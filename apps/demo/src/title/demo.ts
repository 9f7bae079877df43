import { type AnyRun, Pilot, type RunOptions, startRun } from '@retro/rules'
import { MODES, type Mode } from '../play/index.js'
import { EventLog } from '../render/event-log.js'
import type { ModeName } from '../storage/mode-names.js'

/** A run that plays itself. */
export class Demo {
  readonly mode: Mode
  readonly run: AnyRun
  readonly log = new EventLog()
  readonly #pilot = new Pilot()

  constructor(mode: ModeName, seed: string, continued?: RunOptions['continued']) {
    this.mode = MODES[mode]
    this.run = startRun(this.mode.rules, {
      seed: `demo ${seed}`,
      players: 1,
      attract: true,
      continued,
    })
  }

  step(): void {
    this.log.add(this.run.step([this.#pilot.next(this.run)]), this.run.state.tick)
  }
}
