/** Runs one piece of work at a time for each key, in the order given. */
export class Lines {
  readonly #last = new Map<string, Promise<unknown>>()

  join<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#last.get(key) ?? Promise.resolve()).then(work)
    const leave = (): unknown => this.#last.get(key) === left && this.#last.delete(key)
    const left: Promise<unknown> = result.then(leave, leave)
    this.#last.set(key, left)
    return result
  }
}
