import { ROBOT_KINDS } from '../common/robot-kinds.js'

/** Everything that pays, in the order of the tally's lines. */
const SOURCES = [...ROBOT_KINDS, 'accidents', 'rooms', 'lock', 'bonus'] as const
export type Source = (typeof SOURCES)[number]

/** How often each source has paid one player, and how much. No rule reads it. */
export type Earnings = Record<Source, { count: number; points: number }>

export function noEarnings(): Earnings {
  return Object.fromEntries(SOURCES.map((source) => [source, { count: 0, points: 0 }])) as Earnings
}

/** Each array has an item for each player. */
export interface TallyLine {
  source: Source
  counts: number[]
  points: number[]
}

interface Accounts {
  readonly over: boolean
  readonly earnings: readonly Earnings[]
  readonly earningsBeforeWave: readonly Earnings[]
}

/** A line for each source that has paid in this wave or, once the game is over, in the whole run. */
export function tallyLines({ over, earnings, earningsBeforeWave }: Accounts): TallyLine[] {
  const gained = (source: Source, figure: 'count' | 'points'): number[] =>
    earnings.map(
      (own, player) => own[source][figure] - (over ? 0 : earningsBeforeWave[player][source][figure]),
    )
  return SOURCES.map((source) => ({
    source,
    counts: gained(source, 'count'),
    points: gained(source, 'points'),
  })).filter(({ counts }) => counts.some(Boolean))
}
