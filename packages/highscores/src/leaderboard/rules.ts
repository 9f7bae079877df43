import { checkChoice, checkInteger, fail } from '@retro/core'
import { compare } from '../common/ranking.js'
import type { ScoreOrder } from '../common/types.js'
import { checkTimeout } from '../common/within.js'
import { toStoredId } from './ids.js'
import type { BoardSettings } from './stores/store.js'
import type { LeaderboardOptions, Period } from './types.js'

const ORDERS: readonly ScoreOrder[] = ['highest', 'lowest']

/** Turns a score or a tie-break into a number of which the lowest wins, or back. Adding 0 turns -0 into 0. */
export const flip = (value: number, order: ScoreOrder): number => compare(value, 0, order) + 0

/** Checks the options that a store needs. The calendar's have been checked. */
export function settingsOf(options: LeaderboardOptions, kinds: readonly Period[]): BoardSettings {
  const {
    name,
    order = 'highest',
    keep = 'best',
    ties = 'first',
    tieBreak,
    history,
    timeout = 5000,
  } = options
  const { timeZone = 'UTC', dayStartsAt, season } = options
  checkChoice('order', order, ORDERS)
  checkChoice('keep', keep, ['best', 'latest', 'sum'])
  if (tieBreak !== undefined) checkChoice('tieBreak', tieBreak, ORDERS)
  if (tieBreak && keep === 'sum') fail('tieBreak', 'left out with keep "sum"', tieBreak, true)
  // Not the zone's canonical name, which differs between engines and their versions.
  let rules = `${order} ${keep} ${timeZone.toLowerCase()}`
  if (tieBreak) rules += `, with tieBreak ${tieBreak}`
  if (dayStartsAt) rules += `, with dayStartsAt ${dayStartsAt}`
  return {
    name: toStoredId('name', name),
    rules,
    season: season && kinds.includes('season') ? `${season.days} days from ${season.firstDay}` : '',
    keep,
    sharesTies: checkChoice('ties', ties, ['first', 'shared']) === 'shared',
    kinds,
    history: history === undefined ? history : checkInteger('history', history),
    timeout: checkTimeout(timeout),
  }
}
