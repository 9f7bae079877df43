import { ReplayError } from '@retro/replay'
import { TICKS_PER_SECOND } from '../common/units.js'
import { HEIST_RULES } from '../heist/heist-run.js'
import { type Recording, toRecording } from '../replay/recording.js'
import { numberOf } from '../replay/rule-sets.js'
import { DAY_MS, dayOf, dayOfSeed } from './days.js'

export const BOARD_NAMES = ['daily', 'heist'] as const
export type BoardName = (typeof BOARD_NAMES)[number]

const MAX_MINUTES = 120
/** With the other fields, this fits the 256 KiB that a leaderboard keeps for a row. */
const MAX_TRACK_LENGTH = 260_000

/** A run that a board will take, if it plays out as it claims. */
export interface BoardEntry {
  /** With no field but a recording's own, since anyone may be sent it. */
  recording: Recording
}

function refuse(reason: string): never {
  throw new ReplayError('damaged', reason)
}

/** Epoch ms in the day or week that a run counts for. Throws a `ReplayError` if it is too early or too late. */
export function timeOnBoard(board: BoardName, seed: string, now: number): number {
  const day = dayOfSeed(seed)
  if (day !== undefined && day > dayOf(now)) refuse('That daily heist has not begun. Is the clock right?')
  if (board === 'heist') return now
  if (day === undefined) refuse('The run is not a daily heist.')
  if (day < dayOf(now) - 1) refuse('That daily heist has closed.')
  return Math.min(now, (day + 1) * DAY_MS - 1)
}

/** Checks all that can be told of parsed JSON without playing it. Throws a `ReplayError` with the reason. */
export function toBoardEntry(value: unknown, player: string): BoardEntry {
  const recording = toRecording(value)
  const { version, rules, seed, options, steps, result, inputs, scores, wave } = recording
  if (rules !== HEIST_RULES) {
    refuse(`The board ranks runs under rules ${numberOf(HEIST_RULES)}, not rules ${numberOf(rules)}.`)
  }
  if (options.players !== 1) refuse('Two-player runs are not ranked.')
  if (options.continued) refuse('Continued runs are not ranked.')
  if (recording.player !== player) refuse('The run was begun by another player or browser.')
  if (steps > MAX_MINUTES * 60 * TICKS_PER_SECOND || inputs.first.length > MAX_TRACK_LENGTH)
    refuse('The run is too long to be ranked.')
  const alone = { options: { players: 1 }, inputs: { first: inputs.first, second: '' } }
  return { recording: { version, rules, seed, player, steps, result, ...alone, scores, wave } }
}
