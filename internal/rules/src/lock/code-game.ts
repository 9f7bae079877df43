import { Random } from '@retro/seeded-maze'
import { Countdown } from '@retro/timer'
import type { SharedEvent } from '../common/events.js'
import { IDLE, type Input } from '../common/input.js'
import { TICK_MS } from '../common/units.js'
import { Lock, type Verdict } from './lock.js'
import { makePuzzle } from './make-puzzle.js'

const NEXT_ROUND_MS = 1200
const REMEMBERED_ANSWERS = 50

/** Crack the Code: round after round of the lock, a point for each second left, until one goes wrong. */
export class CodeGame {
  score = 0
  /** From 1. */
  round = 0
  /** The score is final. */
  over = false
  lock: Lock

  readonly #words: readonly string[]
  readonly #random: Random
  readonly #interval = new Countdown({
    duration: NEXT_ROUND_MS,
    paused: true,
    onExpire: () => {
      if (!this.over) this.lock = this.#nextLock()
    },
  })
  #answers: string[] = []
  #previousInput = IDLE
  #events: SharedEvent[] = []

  constructor(seed: string, words: readonly string[]) {
    this.#words = words
    this.#random = new Random(seed)
    this.lock = this.#nextLock()
  }

  /** The ticks for which the lock's verdict has been showing, once it has one. */
  get sinceVerdict(): number {
    return (this.#interval.duration - this.#interval.remaining) / TICK_MS
  }

  step(input: Input): SharedEvent[] {
    this.#events = []
    if (input.quit) {
      this.over = true
    } else if (this.lock.state.verdict) {
      this.#interval.update(TICK_MS)
    } else {
      const verdict = this.lock.step([input], [this.#previousInput.code])
      if (verdict) this.#settle(verdict)
    }
    this.#previousInput = input
    return this.#events
  }

  #settle(verdict: Verdict): void {
    if (verdict.type === 'cracked') this.score += verdict.points
    else this.over = true
    this.#interval.reset()
  }

  #nextLock(): Lock {
    const puzzle = makePuzzle(this.#words, this.round++, this.#random, this.#answers)
    // Half of a short list stays in play, or the next answer could be worked out from the last ones.
    const remembered = Math.min(REMEMBERED_ANSWERS, Math.floor(this.#words.length / 2))
    this.#answers = [...this.#answers, puzzle.choices[puzzle.answer]].slice(-remembered)
    return Lock.open(puzzle, [true], 1, (event) => this.#events.push(event))
  }
}
