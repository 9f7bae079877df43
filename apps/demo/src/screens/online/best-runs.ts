import { DAY_MS, type Recording } from '@retro/rules'
import { isSoloHeist } from '../../platform/online/solo-heist.js'
import type { Services } from '../shell/screen.js'

/** Day 0 was a Thursday, and a board's week begins on Monday. */
const mondayOf = (day: number): number => day - ((day + 3) % 7)

/** This player's best of today's heist and of this week, which may be from a visit before they had a name online. */
export function bestRuns({ daily, modeTables }: Services, player: string): Recording[] {
  // An imported row may hold anything.
  const isOwn = (run: Recording | undefined): run is Recording =>
    run?.options?.player === player && isSoloHeist(run)
  const thisWeek = modeTables.heist.played.filter(({ date }) => date && date >= mondayOf(daily.day) * DAY_MS)
  return [daily.best, thisWeek.map(({ data }) => data?.recording).find(isOwn)].filter(isOwn)
}
