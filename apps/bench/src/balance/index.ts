import { BEGINNER, EXPERT, playOut, RUNNER, type Skill, TICKS_PER_SECOND } from '@retro/rules'
import { median } from '../measure.js'
import { report } from '../report.js'
import { SEEDS, spread } from './spread.js'

interface Game {
  score: number
  seconds: number
  wave: number
  /** The least time from the start of a room to a death in it. */
  quickestDeath: number
}

function play(seed: string, skill: Skill): Game {
  let quickestDeath = Number.POSITIVE_INFINITY
  const { run } = playOut({
    seed,
    skills: [skill],
    onTick: ({ state }, events) => {
      if (!events.some(({ type }) => type === 'player-died')) return
      quickestDeath = Math.min(quickestDeath, (state.tick - state.stageSince) / TICKS_PER_SECOND)
    },
  }).game
  return {
    score: run.scores[0],
    seconds: run.state.tick / TICKS_PER_SECOND,
    wave: run.state.wave,
    quickestDeath,
  }
}

function study(name: string, skill: Skill): Game[] {
  const games = Array.from({ length: SEEDS }, (_, seed) => play(`balance ${seed}`, skill))
  const [score, seconds, wave] = (['score', 'seconds', 'wave'] as const).map((key) =>
    spread(games.map((game) => game[key])),
  )
  console.log(`     ${name}: score ${score}, seconds ${seconds}, wave ${wave}`)
  return games
}

export function run(): void {
  console.log(`     median (10th to 90th percentile) of ${SEEDS} seeds`)
  const fighter = study('expert, clearing rooms', EXPERT)
  const runner = study('expert, running through', RUNNER)
  const beginner = study('beginner', BEGINNER)

  const lead = median(fighter.map(({ score }) => score)) / median(runner.map(({ score }) => score))
  report({
    work: 'clearing over running',
    measured: `${lead.toFixed(1)} times the score`,
    target: 'above 1',
    met: lead > 1,
  })

  const seconds = median(beginner.map((game) => game.seconds))
  report({
    work: "a beginner's game",
    measured: `${seconds.toFixed(0)} s`,
    target: '60 to 120',
    met: seconds >= 60 && seconds <= 120,
  })

  const quickest = Math.min(...[...fighter, ...runner, ...beginner].map(({ quickestDeath }) => quickestDeath))
  report({
    work: 'quickest death in a room',
    measured: `${quickest.toFixed(2)} s`,
    target: 'above 1',
    met: quickest > 1,
  })
}
