import type { ClassicRun, FloorTally, HeistState, WaveTally } from '@retro/rules'
import type { ReadOnly } from '../render/read-only.js'

/** Who got a wave's bonus, or why nobody did. One player is told nothing. */
export function bonusVerdict(
  { lives }: ReadOnly<ClassicRun>,
  { result }: ReadOnly<WaveTally>,
): string | undefined {
  if (lives.length === 1) return undefined
  const leader = result.bonus.findIndex((points) => points > 0)
  if (leader >= 0) return `Bonus to player ${leader + 1}`
  const out = lives.findIndex(({ remaining }) => remaining === 0)
  return out >= 0 ? `No bonus: player ${out + 1} is out` : 'No bonus: kills are tied'
}

/** The same for a floor of Heist. */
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

export function winnerVerdict(scores: readonly number[]): string | undefined {
  if (scores.length === 1) return undefined
  const lead = scores[0] - scores[1]
  return lead === 0 ? 'A draw' : `Player ${lead > 0 ? 1 : 2} wins by ${Math.abs(lead)}`
}
