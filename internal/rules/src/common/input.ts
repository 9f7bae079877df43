import type { Heading } from './geometry.js'

/** What one player does in one tick. People, the pilot and replays reach the rules through nothing else. */
export interface Input extends Readonly<Heading> {
  /** Its place in `INPUTS`, which is all that a recording keeps. */
  readonly code: number
  readonly fire: boolean
  /** A word of the lock, from 0, picked outright. */
  readonly choice: number | null
  readonly quit: boolean
}

/** How many words the lock offers, and so the fewest that a list may hold. */
export const CHOICE_COUNT = 5

const STEERING_CODES = 18
const QUIT_CODE = STEERING_CODES + CHOICE_COUNT

function fromCode(code: number): Input {
  const steers = code < STEERING_CODES
  return {
    code,
    dx: steers ? (code % 3) - 1 : 0,
    dy: steers ? (Math.floor(code / 3) % 3) - 1 : 0,
    fire: steers && code >= 9,
    choice: steers || code === QUIT_CODE ? null : code - STEERING_CODES,
    quit: code === QUIT_CODE,
  }
}

/** Every input there is. */
export const INPUTS: readonly Input[] = Array.from({ length: QUIT_CODE + 1 }, (_, code) => fromCode(code))

export function steer(dx: number, dy: number, fire = false): Input {
  return INPUTS[Math.sign(dx) + 1 + (Math.sign(dy) + 1) * 3 + (fire ? 9 : 0)]
}

export function choose(choice: number): Input {
  return INPUTS[STEERING_CODES + choice]
}

export const IDLE = steer(0, 0)
export const QUIT = INPUTS[QUIT_CODE]

/** A step through a list that wraps. A cursor that is not yet showing comes in from the end. */
export function movedCursor(cursor: number | null, step: number, count: number): number {
  return ((cursor ?? (step > 0 ? -1 : count)) + step + count) % count
}
