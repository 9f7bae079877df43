import { ALGORITHMS, generateMaze, wilson } from '@retro/seeded-maze'
import { type Contender, median, time } from '../measure.js'
import { report } from '../report.js'
import { assertPerfectMaze } from './assert-perfect.js'

export interface Scaling<Result> {
  name: string
  /** Of two squares, the second with ten times the cells. */
  sides: [number, number]
  rounds: number
  limit: number
  contender(side: number, seed: number): Contender<Result>
  check(result: Result): void
}

export async function reportScaling<Result>({
  name,
  sides,
  rounds,
  limit,
  contender,
  check,
}: Scaling<Result>): Promise<void> {
  const times: number[][] = sides.map(() => [])
  for (let seed = 0; seed <= rounds; seed++) {
    for (const [index, side] of sides.entries()) {
      // Ten small maps against one large, so that both bear the same share of compiling and collecting.
      const count = index === 0 ? 10 : 1
      const { ms, result } = await time(async () => {
        const jobs = await Promise.all(
          Array.from({ length: count }, (_, job) => contender(side, count * seed + job)()),
        )
        return () => jobs.map((job) => job())
      })
      // The first round warms up.
      if (seed === 0) check(await result[0])
      else times[index].push((ms * 1e6) / (count * side * side))
    }
  }
  const [small, large] = times.map(median)
  report({
    work: `${name}, time per cell at ten times the cells`,
    measured: `${(large / small).toFixed(2)} times, ${large.toFixed(1)} ns against ${small.toFixed(1)} ns`,
    target: `at most ${limit} times`,
    met: large / small <= limit,
  })
}

export async function runScaling(): Promise<void> {
  for (const algorithm of Object.values(ALGORITHMS)) {
    // The length of wilson's first walks varies widely with the seed.
    const [limit, rounds] = algorithm === wilson ? [3, 15] : [2, 7]
    await reportScaling({
      name: algorithm.name,
      sides: [512, 1620],
      rounds,
      limit,
      contender: (side, seed) => () => () => generateMaze({ width: side, height: side, seed, algorithm }),
      check: assertPerfectMaze,
    })
  }
}
