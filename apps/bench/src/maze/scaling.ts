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

export function reportScaling<Result>({
  name,
  sides,
  rounds,
  limit,
  contender,
  check,
}: Scaling<Result>): void {
  const times = Array.from({ length: rounds + 1 }, (_, seed) =>
    sides.map((side, index) => {
      // Ten small maps against one large, so that both bear the same share of compiling and collecting.
      const count = index === 0 ? 10 : 1
      const { ms, result } = time(() => {
        const jobs = Array.from({ length: count }, (_, job) => contender(side, count * seed + job)())
        return () => jobs.map((job) => job())
      })
      if (seed === 0) check(result[0])
      return (ms * 1e6) / (count * side * side)
    }),
  ).slice(1) // The first round warms up.
  const [small, large] = sides.map((_, index) => median(times.map((round) => round[index])))
  report({
    work: `${name}, time per cell at ten times the cells`,
    measured: `${(large / small).toFixed(2)} times, ${large.toFixed(1)} ns against ${small.toFixed(1)} ns`,
    target: `at most ${limit} times`,
    met: large / small <= limit,
  })
}

export function runScaling(): void {
  for (const algorithm of Object.values(ALGORITHMS)) {
    // The length of wilson's first walks varies widely with the seed.
    const [limit, rounds] = algorithm === wilson ? [3, 15] : [2, 7]
    reportScaling({
      name: algorithm.name,
      sides: [512, 1620],
      rounds,
      limit,
      contender: (side, seed) => () => () => generateMaze({ width: side, height: side, seed, algorithm }),
      check: assertPerfectMaze,
    })
  }
}
