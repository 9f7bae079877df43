import { BEGINNER, UPGRADE_IDS, type UpgradeId } from '@retro/rules'
import { median } from '../measure.js'
import { report } from '../report.js'
import { overSeeds, playHeist } from './play.js'

/** A beginner's median score when given these at the start, beside those that it picks by chance on the way. */
function scoreWith(upgrades: UpgradeId[]): number {
  const play = (seed: string): number =>
    playHeist({ seed, skills: [BEGINNER], continued: { floor: 1, upgrades } }).game.run.scores[0]
  return median(overSeeds(play))
}

export function run(): void {
  const bare = scoreWith([])
  console.log(`     with none: ${bare}`)
  for (const id of UPGRADE_IDS) {
    const gain = scoreWith([id]) / bare - 1
    report({
      work: `what ${id} adds to the score`,
      measured: `${(gain * 100).toFixed(0)}%`,
      target: 'at most 50%',
      met: gain <= 0.5,
    })
  }
}
