import { checkFunction } from './check.js'

/** The functions behind a `subscribe`. */
export class Listeners<Value = void> {
  readonly #listeners = new Set<(value: Value) => void>()

  /** Returns a function that takes the listener out again. One that is added twice is called twice. */
  add(listener: (value: Value) => void): () => void {
    checkFunction('listener', listener)
    const own = (value: Value): void => listener(value)
    this.#listeners.add(own)
    return () => {
      this.#listeners.delete(own)
    }
  }

  /** Calls every listener, even if one throws, and then throws the first error. */
  notify(value: Value): void {
    const errors: unknown[] = []
    for (const listener of this.#listeners) {
      try {
        listener(value)
      } catch (error) {
        errors.push(error)
      }
    }
    if (errors.length > 0) throw errors[0]
  }

  clear(): void {
    this.#listeners.clear()
  }
}
