import { checkAmount } from './check.js'

/** What every `update` does round its own work: it checks `dt`, and refuses to run from inside a callback. */
export class UpdateGuard {
  readonly #advance: (dt: number) => void
  /** Whether an update is running. */
  running = false

  constructor(advance: (dt: number) => void) {
    this.#advance = advance
  }

  update(dt: number): void {
    checkAmount('dt', dt)
    if (this.running) throw new Error('update must not be called from a callback')
    this.running = true
    try {
      this.#advance(dt)
    } finally {
      this.running = false
    }
  }
}
