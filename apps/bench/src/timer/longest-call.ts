import { Random } from '@retro/seeded-maze'
import { Scheduler } from '@retro/timer'
import { report } from '../report.js'

const TASKS = 100_000
const REPLACEMENTS = 500_000
const REPLACEMENTS_PER_UPDATE = 100
const RUNS = 3

const nothing = (): void => {}

/** The ms of each call while tasks are cancelled and replaced at random, and then all cancelled. */
function timeEachCall(): number[] {
  const random = new Random(1)
  const scheduler = new Scheduler()
  const add = (): number => scheduler.after(10_000 + random.int(60_000), nothing)
  // The arrays grow here, untimed.
  const ids = Array.from({ length: TASKS }, add)
  const times: number[] = []
  function timed<Result>(call: () => Result): Result {
    const start = performance.now()
    const result = call()
    times.push(performance.now() - start)
    return result
  }
  for (let count = 0; count < REPLACEMENTS; count++) {
    const index = random.int(TASKS)
    timed(() => scheduler.cancel(ids[index]))
    ids[index] = timed(add)
    if (count % REPLACEMENTS_PER_UPDATE === 0) timed(() => scheduler.update(1))
  }
  for (const id of ids) timed(() => scheduler.cancel(id))
  if (scheduler.size !== 0) throw new Error('Some tasks were not cancelled')
  return times
}

export function longestCall(): void {
  // A pause of the scheduler's own falls on the same call in every run. One of the machine's does not.
  const runs = Array.from({ length: RUNS }, timeEachCall)
  const longest = runs[0].reduce(
    (most, _, call) => Math.max(most, Math.min(...runs.map((run) => run[call]))),
    0,
  )
  report({
    work: 'cancelling and adding among 100,000 tasks',
    measured: `the longest call takes ${longest.toFixed(2)} ms`,
    target: 'at most 2 ms',
    met: longest <= 2,
  })
}
