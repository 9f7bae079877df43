import { ALGORITHMS, type Algorithm, generateMaze, wilson } from '@retro/seeded-maze'
import { median, time } from '../measure.js'
import { report } from '../report.js'
import { assertPerfectMaze } from './assert-perfect.js'

const SMALL = 512
/** Ten times the cells. */
const LARGE = 1620

function nanosecondsPerCell(algorithm: Algorithm, size: number, seed: number): number {
  const { ms, result } = time(() => () => generateMaze({ width: size, height: size, seed, algorithm }))
  if (seed === 0) assertPerfectMaze(result)
  return (ms * 1e6) / (size * size)
}

export function runScaling(): void {
  for (const algorithm of Object.values(ALGORITHMS)) {
    // The length of wilson's first walks varies widely with the seed.
    const [limit, rounds] = algorithm === wilson ? [3, 15] : [2, 7]
    const times = Array.from({ length: rounds + 1 }, (_, seed) => ({
      small: nanosecondsPerCell(algorithm, SMALL, seed),
      large: nanosecondsPerCell(algorithm, LARGE, seed),
    })).slice(1) // The first round warms up.
    const small = median(times.map((round) => round.small))
    const large = median(times.map((round) => round.large))
    report({
      work: `${algorithm.name}, time per cell at ten times the cells`,
      measured: `${(large / small).toFixed(2)} times, ${large.toFixed(1)} ns against ${small.toFixed(1)} ns`,
      target: `at most ${limit} times`,
      met: large / small <= limit,
    })
  }
}
