import type { FloorTally, HeistState } from '@retro/rules'
import type { ReadOnly } from '../../render/read-only.js'

/** Who got a floor's bonus for kills, or why nobody did. One player is told nothing. */
export function killBonusVerdict({ bonus, kills }: ReadOnly<FloorTally['result']>): string | undefined {
  if (kills.length === 1) return undefined
  const leader = bonus.findIndex((points) => points > 0)
  if (leader >= 0) return `Bonus to player ${leader + 1}`
  return kills[0] === kills[1] ? 'No bonus: kills are tied' : 'No bonus: a player was out'
}

/** Why one of two players is missing from a floor of Heist, when the other has the last life. */
export function waitingVerdict({ players, lives }: ReadOnly<HeistState>): string | undefined {
  const down = players.flatMap(({ pose }, player) => (pose === 'down' ? [player] : []))
  return down.length === 1 && lives === 1 && players.length > 1
    ? `Player ${down[0] + 1} waits for an extra life`
    : undefined
}
