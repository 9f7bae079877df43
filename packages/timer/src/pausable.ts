import { checkBoolean, UpdateGuard } from '@retro/core'

/** A timer that is handed time, and can be paused. */
export abstract class Pausable {
  #paused = false
  readonly #guard = new UpdateGuard((dt) => {
    if (!this.#paused) this.advance(dt)
  })

  /** Whether it is paused. */
  get paused(): boolean {
    return this.#paused
  }

  /** Lets `dt` ms pass. */
  update(dt: number): void {
    this.#guard.update(dt)
  }

  /** Makes `update` do nothing until `resume()`. */
  pause(): void {
    this.#paused = true
  }

  /** Undoes `pause()`. */
  resume(): void {
    this.#paused = false
  }

  /** Takes `paused` from the option or the snapshot field called `name`. */
  protected readPaused(name: string, paused: boolean): void {
    this.#paused = checkBoolean(name, paused)
  }

  /** The work of an update that is not paused. */
  protected abstract advance(dt: number): void
}
