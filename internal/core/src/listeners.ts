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

  notify(value: Value): void {
    for (const listener of this.#listeners) listener(value)
  }

  clear(): void {
    this.#listeners.clear()
  }
}
