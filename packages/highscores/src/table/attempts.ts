import type { ScoreProblem } from '../common/types.js'
import { within } from '../common/within.js'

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
  readonly #deadline: Promise<void>
  #onEnd = (): void => {}

  constructor(timeout: number) {
    this.#deadline = within(
      timeout,
      new Promise<void>((resolve) => {
        this.#onEnd = resolve
      }),
    )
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
    this.#onEnd()
    return this.#problems.values()
  }
}
