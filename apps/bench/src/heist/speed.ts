import {
  BEGINNER,
  EXPERT,
  HeistRun,
  type Input,
  Pilot,
  recordingOf,
  TICK_MS,
  UPGRADE_IDS,
  verifyReplay,
} from '@retro/rules'
import { median, timeRounds } from '../measure.js'
import { report } from '../report.js'
import { type Game, playHeist } from './play.js'

const ROUNDS = 7
const TIMES_REAL_TIME = 1000
const STRETCH_TICKS = 30
const SEARCH_TICKS = 3000

async function measureVerifying(name: string, game: Game): Promise<void> {
  const recorder = playHeist(game)
  const text = JSON.stringify(recordingOf(recorder))
  const { tick, wave } = recorder.game.run.state
  const ratios = (await timeRounds(ROUNDS, () => () => verifyReplay(text))).map((ms) => (tick * TICK_MS) / ms)
  report({
    work: `verifying ${name} of ${((tick * TICK_MS) / 60_000).toFixed(0)} minutes, to floor ${wave}`,
    measured: `${median(ratios).toFixed(0)} times real time`,
    target: `${TIMES_REAL_TIME} times`,
    met: median(ratios) >= TIMES_REAL_TIME,
  })
}

/** Two players with every upgrade at its highest, who cannot be hurt, in the half second with the most going on. */
function measureBusiestTick(): void {
  const upgrades = UPGRADE_IDS.flatMap((id) => [id, id, id])
  const run = new HeistRun({ seed: 'busiest', players: 2, continued: { floor: 45, upgrades } })
  const pilots = [new Pilot(0), new Pilot(1)]
  let busiest = { load: 0, start: run.snapshot(), inputs: [] as Input[][] }
  while (run.state.tick < SEARCH_TICKS) {
    for (const player of pilots.keys()) run.lives.protect(player, 60_000)
    const stretch = { load: 0, start: run.snapshot(), inputs: [] as Input[][] }
    for (let tick = 0; tick < STRETCH_TICKS; tick++) {
      stretch.inputs.push(pilots.map((pilot) => pilot.next(run)))
      run.step(stretch.inputs[tick])
      stretch.load += run.nearby.length * run.state.bolts.length
    }
    if (stretch.load > busiest.load) busiest = stretch
  }
  const stretchMs = Array.from({ length: 200 }, () => {
    run.restore(busiest.start)
    const began = performance.now()
    for (const inputs of busiest.inputs) run.step(inputs)
    return performance.now() - began
  })
  const tickMs = median(stretchMs) / STRETCH_TICKS
  report({
    work: `a tick with ${run.nearby.length} robots and ${run.state.bolts.length + run.state.shots.length} shots`,
    measured: `${(tickMs * 1000).toFixed(0)} µs`,
    target: 'under 200',
    met: tickMs < 0.2,
  })
}

export async function run(): Promise<void> {
  await measureVerifying("a beginner's run", { seed: 'verify', skills: [BEGINNER] })
  await measureVerifying("an expert's run", { seed: 'verify', skills: [EXPERT] })
  await measureVerifying("two experts' run", { seed: 'verify', skills: [EXPERT, EXPERT] })
  measureBusiestTick()
}
