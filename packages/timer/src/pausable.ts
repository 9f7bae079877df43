import { checkBoolean, UpdateGuard } from '@retro/core'

/** A timer that is handed time, and can be paused. */
export abstract class Pausable {
  #paused = false
  readonly #guard = new UpdateGuard()

  /** Whether it is paused. */
  get paused(): boolean {
    return this.#paused
  }

  /** Lets `dt` ms pass. A negative `dt` counts as 0. */
  update(dt: number): void {
    const ms = this.#guard.begin(dt)
    try {
      if (!this.#paused) this.advance(ms)
    } finally {
      this.#guard.end()
    }
  }

  /** Makes `update` do nothing until `resume()`. */
  pause(): void {
    this.#paused = true
    this.changed()
  }

  /** Undoes `pause()`. */
  resume(): void {
    this.#paused = false
    this.changed()
  }

  protected get isUpdating(): boolean {
    return this.#guard.isUpdating
  }

  /** Takes `paused` from the option or the snapshot field called `name`. */
  protected readPaused(name: string, paused: boolean): void {
    this.#paused = checkBoolean(name, paused)
  }

  /** The timer's `subscribe`. `read` gives all that a user can read. */
  protected watch(read: () => unknown[]): (listener: () => void) => () => void {
    return this.#guard.subscriber(read)
  }

  /** Tells the subscribers, unless an update is running, which tells them when it ends. */
  protected changed(): void {
    this.#guard.changed()
  }

  /** The work of an update that is not paused. */
  protected abstract advance(dt: number): void
}
