import { checkUpdate, type Watchers, watch } from '@retro/core'

/** Something that is handed time, and tells its subscribers when it changes. */
export abstract class Timed {
  #updating = false
  #watchers: Watchers | undefined

  /** Adds a listener, which runs after each call that changes a reading. Returns a function that removes it. */
  get subscribe(): (listener: () => void) => () => void {
    this.#watchers ??= watch(() => this.read())
    return this.#watchers.subscribe
  }

  /** Lets `dt` ms pass. A negative `dt` counts as 0. */
  update(dt: number): void {
    const ms = checkUpdate(dt, this.#updating)
    this.#updating = true
    try {
      this.advance(ms)
    } finally {
      this.#updating = false
      this.changed()
    }
  }

  /** Tells the subscribers, unless an update is running, which tells them when it ends. */
  protected changed(): void {
    if (!this.#updating) this.#watchers?.notify()
  }

  /** The state behind all that a user can read. */
  protected abstract read(): unknown[]

  /** The work of an update. */
  protected abstract advance(dt: number): void
}
