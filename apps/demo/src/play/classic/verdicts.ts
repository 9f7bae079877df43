import type { ClassicRun, WaveTally } from '@retro/rules'
import type { ReadOnly } from '../../render/read-only.js'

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
