import type * as replay from '@retro/replay'

/** A game whose steps cost next to nothing. */
class Counter {
  #steps = 0
  #score = 0

  constructor(readonly length: number) {}

  get result(): { score: number } | undefined {
    return this.#steps < this.length ? undefined : { score: this.#score }
  }

  step({ fire, aim }: { fire: boolean; aim: number }): void {
    this.#steps++
    if (fire) this.#score += aim
  }

  snapshot(): number[] {
    return [this.#steps, this.#score]
  }

  restore([steps, score]: number[]): void {
    this.#steps = steps
    this.#score = score
  }
}

export const COUNTER_RULES = {
  name: 'counter',
  maxSteps: 1e6,
  input: { fire: 'button', aim: [0, 65_535] },
  start: ({ options }: { options?: unknown }) => new Counter(Number(options)),
} as const

/** It changes at every step. */
export const inputAt = (step: number): { fire: boolean; aim: number } => ({
  fire: step % 3 > 0,
  aim: (step * step) % 65_536,
})

/** So many steps of a game that lasts `length`. */
export function record(
  { Recorder }: Pick<typeof replay, 'Recorder'>,
  steps: number,
  length = steps,
): { replay(): replay.Replay } {
  const run = new Recorder(COUNTER_RULES, { seed: 1, options: length })
  for (let step = 0; step < steps; step++) run.step(inputAt(step))
  return run
}
