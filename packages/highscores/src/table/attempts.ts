import type { ScoreProblem } from '../common/types.js'

export function problemOf(
  kind: ScoreProblem['kind'],
  cause: unknown,
  what = `storage.${kind} failed`,
): ScoreProblem {
  return { kind, message: `High scores: ${what}: ${cause}`, cause }
}

/** One batch's calls to a store, under one deadline, and the problems that they met. */
export class Attempts {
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
      this.report(problemOf(kind, cause))
      return false
    }
  }

  /** Problems with the same message count once. */
  report(problem: ScoreProblem): void {
    this.#problems.set(problem.message, problem)
  }

  end(): Iterable<ScoreProblem> {
    clearTimeout(this.#timer)
    return this.#problems.values()
  }
}
