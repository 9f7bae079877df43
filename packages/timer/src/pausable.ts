import { checkBoolean, checkUpdate, type Watchers, watch } from '@retro/core'

/** A timer that is handed time, and can be paused. */
export abstract class Pausable {
  #paused = false
  #updating = false
  #watchers: Watchers | undefined

  /** Whether it is paused. */
  get paused(): boolean {
    return this.#paused
  }

  /** Lets `dt` ms pass. A negative `dt` counts as 0. */
  update(dt: number): void {
    const ms = checkUpdate(dt, this.#updating)
    this.#updating = true
    try {
      if (!this.#paused) this.advance(ms)
    } finally {
      this.#updating = false
      this.changed()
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

  /** Takes `paused` from the option or the snapshot field called `name`. */
  protected readPaused(name: string, paused: boolean): void {
    this.#paused = checkBoolean(name, paused)
  }

  /** The timer's `subscribe`. `read` gives all that a user can read. */
  protected watch(read: () => unknown[]): (listener: () => void) => () => void {
    this.#watchers ??= watch(read)
    return this.#watchers.subscribe
  }

  /** Tells the subscribers, unless an update is running, which tells them when it ends. */
  protected changed(): void {
    if (!this.#updating) this.#watchers?.notify()
  }

  /** The work of an update that is not paused. */
  protected abstract advance(dt: number): void
}
