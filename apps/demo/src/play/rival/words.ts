import type { ReadOnly } from '../../render/read-only.js'
import type { RaceView } from './race.js'

/** How the player stands at the end of a floor, in points and then in time. */
export function leadWords({ points, seconds, isOut }: ReadOnly<RaceView>): [string, string] {
  const inPoints = points === 0 ? 'level on points' : `${Math.abs(points)} ${points > 0 ? 'ahead' : 'behind'}`
  if (isOut) return [inPoints, 'they were busted']
  return [
    inPoints,
    seconds ? `${Math.abs(seconds)} sec ${seconds > 0 ? 'faster' : 'slower'}` : 'level on time',
  ]
}

/** For a screen reader, which is not told of each change in the lead. */
export function describeRace(race: ReadOnly<RaceView>): string {
  return race.isSettled ? ` Against ${race.name}: ${leadWords(race).join(', ')}.` : ` Racing ${race.name}.`
}
