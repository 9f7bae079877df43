import { checkFinite, checkFunction } from './check.js'
import { Listeners } from './listeners.js'

type Subscribe = (listener: () => void) => () => void

/**
 * For whatever is handed time. It keeps a callback from calling `update` again, and tells subscribers of
 * changes: once at the end of an update, and otherwise at once.
 */
export class UpdateGuard {
  #isUpdating = false
  // Most objects never get a subscriber, so these are made for the first.
  #listeners: Listeners | undefined
  #subscribe: Subscribe | undefined

  get isUpdating(): boolean {
    return this.#isUpdating
  }

  /** Returns the ms to play. A negative `dt`, which the first animation frame can give, counts as 0. */
  begin(dt: number): number {
    checkFinite('dt', dt)
    if (this.#isUpdating) throw new Error('update must not be called from a callback')
    this.#isUpdating = true
    // biome-ignore lint/complexity/useMathMinMax: it would make a new number, which a group would box for each member
    return dt > 0 ? dt : 0
  }

  /** Call it in a `finally`. */
  end(): void {
    this.#isUpdating = false
    this.#listeners?.notify()
  }

  changed(): void {
    if (!this.#isUpdating) this.#listeners?.notify()
  }

  /** Does some work that may run callbacks, and tells the subscribers even if one throws. */
  change(work: () => void): void {
    try {
      work()
    } finally {
      this.changed()
    }
  }

  /** The owner's `subscribe`, always the same function. A listener runs only if what `read` gives has changed. */
  subscriber(read: () => unknown[]): Subscribe {
    this.#subscribe ??= (listener) => {
      checkFunction('listener', listener)
      let seen = `${read()}`
      this.#listeners ??= new Listeners()
      return this.#listeners.add(() => {
        const before = seen
        seen = `${read()}`
        if (seen !== before) listener()
      })
    }
    return this.#subscribe
  }
}
