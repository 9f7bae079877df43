import type { Counter } from './counter.js'

/** Points that a request which is under way may come to cost. */
export interface Hold {
  /** What earlier requests held when this one began. */
  ahead: number
  release(): void
}

/** So many points an hour for each key. What is spent is in the database, and what is held is in this process. */
export class Allowance {
  readonly #held = new Map<string, number>()

  constructor(
    readonly points: number,
    readonly spent: Counter,
  ) {}

  hold(key: string, points: number): Hold {
    const ahead = this.#held.get(key) ?? 0
    this.#held.set(key, ahead + points)
    return {
      ahead,
      release: () => {
        const rest = (this.#held.get(key) ?? 0) - points
        if (rest > 0) this.#held.set(key, rest)
        else this.#held.delete(key)
      },
    }
  }
}
