import { Countdown, type CountdownSnapshot } from '@retro/timer'
import { copy } from '../common/copy.js'
import type { Emit, SharedEvent } from '../common/events.js'
import { CHOICE_COUNT, INPUTS, type Input, movedCursor } from '../common/input.js'
import { TICK_MS } from '../common/units.js'
import type { Puzzle } from './make-puzzle.js'
import { maskWord } from './mask-word.js'

const LOCK_SECONDS = 20
export const HURRY_SECONDS = 5
const SECONDS_PER_LETTER = 3

export interface Seat {
  /** Null until the stick moves, so that a trigger finger still busy from the last room answers nothing. */
  cursor: number | null
  status: 'playing' | 'wrong' | 'absent'
}

export type Verdict =
  { type: 'cracked'; player: number; points: number } | { type: 'wrong' } | { type: 'timed-out' }

export interface LockState {
  puzzle: Puzzle
  pointsPerSecond: number
  seats: Seat[]
  verdict: Verdict | null
}

export interface LockSnapshot {
  state: LockState
  clock: CountdownSnapshot
}

/** One round of the word puzzle, in a run or in Crack the Code. */
export class Lock {
  readonly clock = new Countdown({
    duration: LOCK_SECONDS * 1000,
    onSecond: (seconds) => this.#onSecond(seconds),
    onExpire: () => {
      this.state.verdict = { type: 'timed-out' }
      this.#emit({ type: 'lock-timed-out' })
    },
  })

  readonly state: LockState
  readonly #emit: Emit<SharedEvent>

  constructor(state: LockState, emit: Emit<SharedEvent>) {
    this.state = state
    this.#emit = emit
  }

  /** `present` says which players take part. */
  static open(puzzle: Puzzle, present: boolean[], pointsPerSecond: number, emit: Emit<SharedEvent>): Lock {
    const seats = present.map((plays): Seat => ({ cursor: null, status: plays ? 'playing' : 'absent' }))
    return new Lock({ puzzle, pointsPerSecond, seats, verdict: null }, emit)
  }

  static from({ state, clock }: LockSnapshot, emit: Emit<SharedEvent>): Lock {
    const lock = new Lock(copy(state), emit)
    lock.clock.restore(clock)
    return lock
  }

  snapshot(): LockSnapshot {
    return { state: copy(this.state), clock: this.clock.snapshot() }
  }

  /** The word as it shows now, with an asterisk for each covered letter. */
  get clue(): string {
    return maskWord(this.state.puzzle, this.#lettersShownAt(this.clock.seconds))
  }

  /** `previous` has each player's input code from the tick before. Returns the verdict, once there is one. */
  step(inputs: readonly Input[], previous: readonly number[]): Verdict | null {
    this.state.seats.forEach((seat, player) => {
      if (seat.status === 'playing' && !this.state.verdict)
        this.#play(player, inputs[player], INPUTS[previous[player]])
    })
    if (!this.state.verdict) this.clock.update(TICK_MS)
    return this.state.verdict
  }

  #play(player: number, input: Input, before: Input): void {
    const seat = this.state.seats[player]
    if (input.dy !== 0 && input.dy !== before.dy) {
      seat.cursor = movedCursor(seat.cursor, input.dy, CHOICE_COUNT)
      this.#emit({ type: 'lock-cursor' })
    }
    const choice = input.fire && !before.fire ? seat.cursor : input.choice
    if (choice !== null) this.#answer(player, choice)
  }

  #answer(player: number, choice: number): void {
    const { seats, puzzle, pointsPerSecond } = this.state
    if (seats.some(({ status, cursor }) => status === 'wrong' && cursor === choice)) return
    seats[player].cursor = choice
    if (choice === puzzle.answer) {
      const points = this.clock.seconds * pointsPerSecond
      this.state.verdict = { type: 'cracked', player, points }
      this.#emit({ type: 'lock-cracked', player, points })
      return
    }
    seats[player].status = 'wrong'
    this.#emit({ type: 'lock-wrong', player })
    if (!seats.some(({ status }) => status === 'playing')) this.state.verdict = { type: 'wrong' }
  }

  #lettersShownAt(seconds: number): number {
    const { uncovered, order } = this.state.puzzle
    return Math.min(order.length, uncovered + Math.floor((LOCK_SECONDS - seconds) / SECONDS_PER_LETTER))
  }

  #onSecond(seconds: number): void {
    if (this.#lettersShownAt(seconds) > this.#lettersShownAt(seconds + 1)) this.#emit({ type: 'lock-letter' })
    else if (seconds > 0 && seconds <= HURRY_SECONDS) this.#emit({ type: 'lock-hurry' })
  }
}
