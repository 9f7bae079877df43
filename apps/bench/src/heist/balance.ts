import { BEGINNER, EXPERT, FLOOR_KINDS, type Skill, TICKS_PER_SECOND } from '@retro/rules'
import { SEEDS, spread } from '../balance/spread.js'
import { median } from '../measure.js'
import { report } from '../report.js'
import { overSeeds, playHeist } from './play.js'

const HOUR_TICKS = 3600 * TICKS_PER_SECOND
/** Far longer than a floor takes: a pilot that is still on one by then is stuck. */
const STUCK_TICKS = 600 * TICKS_PER_SECOND

interface Game {
  score: number
  seconds: number
  floor: number
  /** The least time from arriving on a floor to a death on it. */
  quickestDeath: number
  /** When the first floor's vault was reached, and when the second floor began. */
  firstVault?: number
  secondFloor?: number
  /** The lock's share of each finished floor's points. */
  lockShares: number[]
}

function play(seed: string, skill: Skill): Game {
  const game: Game = {
    score: 0,
    seconds: 0,
    floor: 0,
    quickestDeath: Number.POSITIVE_INFINITY,
    lockShares: [],
  }
  let lock = 0
  const { run } = playHeist({
    seed,
    skills: [skill],
    until: ({ state }) => state.tick >= HOUR_TICKS,
    onTick: ({ state }, events) => {
      const seconds = state.tick / TICKS_PER_SECOND
      for (const event of events) {
        if (event.type === 'player-died')
          game.quickestDeath = Math.min(game.quickestDeath, seconds - state.stageSince / TICKS_PER_SECOND)
        if (event.type === 'vault-reached') game.firstVault ??= seconds
        if (event.type === 'floor-started' && event.floor === 2) game.secondFloor = seconds
        if (event.type === 'lock-cracked') lock = event.points
        if (event.type === 'upgrade-offered') game.lockShares.push(lock / state.record.points)
      }
    },
  }).game
  return { ...game, score: run.scores[0], seconds: run.state.tick / TICKS_PER_SECOND, floor: run.state.wave }
}

function study(name: string, skill: Skill): Game[] {
  const games = overSeeds((seed) => play(seed, skill))
  const figures = (['score', 'seconds', 'floor'] as const).map(
    (key) => `${key} ${spread(games.map((game) => game[key]))}`,
  )
  console.log(`     ${name}: ${figures.join(', ')}`)
  return games
}

function reportWithin(work: string, value: number, unit: string, least: number, most: number): void {
  report({
    work,
    measured: `${value.toFixed(0)}${unit}`,
    target: `${least} to ${most}`,
    met: value >= least && value <= most,
  })
}

function reportQuickestDeath(games: Game[]): void {
  const quickest = Math.min(...games.map(({ quickestDeath }) => quickestDeath))
  report({
    work: 'quickest death after arriving',
    measured: `${quickest.toFixed(1)} s`,
    target: 'above 2',
    met: quickest > 2,
  })
}

/** Whether a pilot that cannot be hurt gets through one floor of each kind, and the boss. */
function finishes(seed: string): boolean {
  const { run } = playHeist({
    seed,
    skills: [EXPERT],
    until: ({ state }) => state.wave > FLOOR_KINDS.length || state.tick - state.stageSince > STUCK_TICKS,
    onTick: ({ lives, wardenClock }) => {
      lives.protect(0, 1000)
      wardenClock.pause()
    },
  }).game
  return run.state.wave > FLOOR_KINDS.length
}

export function studyBeginners(): void {
  const games = study('beginner', BEGINNER)
  const medianOf = (key: 'seconds' | 'firstVault' | 'secondFloor'): number =>
    median(games.flatMap((game) => game[key] ?? []))
  reportWithin("a beginner's run", medianOf('seconds'), ' s', 180, 360)
  reportWithin(
    `the first floor, of which ${medianOf('firstVault').toFixed(0)} s to the vault`,
    medianOf('secondFloor'),
    ' s',
    45,
    75,
  )
  reportWithin(
    "the lock's share of a floor",
    100 * median(games.flatMap(({ lockShares }) => lockShares)),
    '%',
    15,
    25,
  )
  reportQuickestDeath(games)

  const finished = overSeeds(finishes).filter(Boolean).length
  report({
    work: 'seeds whose four floors and boss were finished',
    measured: `${finished}`,
    target: `${SEEDS}`,
    met: finished === SEEDS,
  })
}

export function studyExperts(): void {
  const games = study('expert', EXPERT)
  const longest = Math.max(...games.map(({ seconds }) => seconds))
  report({
    work: "the longest expert's run",
    measured: `${(longest / 60).toFixed(0)} minutes`,
    target: 'under 60',
    met: longest < 3600,
  })
  reportQuickestDeath(games)
}
