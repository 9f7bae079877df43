import { HEIST_SOURCES, type HeistSource } from './state.js'

export interface FloorLine {
  source: HeistSource
  /** One for each player. */
  points: number[]
}

interface Accounts {
  readonly earnings: readonly Readonly<Record<HeistSource, number>>[]
  readonly earningsBeforeFloor: Accounts['earnings']
}

/** What each source has paid on this floor. */
export function floorLines({ earnings, earningsBeforeFloor }: Accounts): FloorLine[] {
  return HEIST_SOURCES.map((source) => ({
    source,
    points: earnings.map((own, player) => own[source] - earningsBeforeFloor[player][source]),
  }))
}
