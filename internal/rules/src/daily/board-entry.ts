import { TICKS_PER_SECOND } from '../common/units.js'
import { HEIST_RULES } from '../heist/heist-run.js'
import { type Recording, ReplayError, toRecording } from '../replay/recording.js'
import { decodeTrack, trackLength } from '../replay/track.js'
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
  throw new ReplayError(reason)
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
  const { format, version, rules, seed, options, scores, wave, inputs } = toRecording(value)
  if (rules !== HEIST_RULES) refuse(`The board ranks runs under rules ${HEIST_RULES}, not rules ${rules}.`)
  if (options.players !== 1) refuse('Two-player runs are not ranked.')
  if (options.continued) refuse('Continued runs are not ranked.')
  if (options.player !== player) refuse('The run was begun by another player or browser.')
  const minutes = trackLength(decodeTrack(inputs[0]) ?? []) / TICKS_PER_SECOND / 60
  if (minutes > MAX_MINUTES || inputs[0].length > MAX_TRACK_LENGTH)
    refuse('The run is too long to be ranked.')
  return {
    recording: { format, version, rules, seed, options: { players: 1, player }, scores, wave, inputs },
  }
}
