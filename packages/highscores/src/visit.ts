import type { ScoreProblem } from './types.js'

/** One round of calls to a store, under one deadline, and the problems that they met. */
export class Visit {
  readonly #problems = new Map<string, ScoreProblem>()
  readonly #deadline: Promise<never>
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(timeout: number) {
    this.#deadline = new Promise((_, reject) => {
      this.#timer = setTimeout(() => reject(new Error(`timed out after ${timeout} ms`)), timeout)
    })
  }

  /** Resolves to whether the call succeeded in time. Past the deadline it is still made, but not waited for. */
  async attempt(kind: ScoreProblem['kind'], call: () => unknown): Promise<boolean> {
    try {
      await Promise.race([call(), this.#deadline])
      return true
    } catch (cause) {
      this.report(kind, `storage.${kind} failed`, cause)
      return false
    }
  }

  /** Problems with the same `what` count once. */
  report(kind: ScoreProblem['kind'], what: string, cause: unknown): void {
    this.#problems.set(what, { kind, message: `High scores: ${what}: ${cause}`, cause })
  }

  end(): ScoreProblem[] {
    clearTimeout(this.#timer)
    return [...this.#problems.values()]
  }
}
