import type { Probe, Work } from './probe.js'

export interface Timing {
  name: string
  sizes: number[]
  /** For one run at each size. */
  ms: number[]
  /** The cost of the largest size over the usual one, divided by how much larger the job is. */
  growth: number
}

/** Caches and a sort's logarithm stay below this. A cost that goes with the square of the job gives 10. */
export const MOST_GROWTH = 3

const BATCH_MS = 5
const ROUNDS = 7

export const sizesAround = (usual: number): number[] => [Math.ceil(usual / 100), usual, usual * 10]

async function timeBatch(work: Work, runs: number): Promise<number> {
  const start = performance.now()
  for (let run = 0; run < runs; run++) {
    const result = work()
    if (result instanceof Promise) await result
  }
  return performance.now() - start
}

/** Gives a function that times one run, as the mean of a batch that is long enough for the clock. */
function timerOf(work: Work): () => Promise<number> {
  let runs = 1
  return async () => {
    for (; ; runs *= 2) {
      const ms = await timeBatch(work, runs)
      if (ms >= BATCH_MS) return ms / runs
    }
  }
}

async function timeProbe({ name, usual, job, prepare }: Probe): Promise<Timing> {
  const sizes = sizesAround(usual)
  const timers: (() => Promise<number>)[] = []
  for (const size of sizes) timers.push(timerOf(await prepare(size)))
  // The sizes take turns, and the best round counts: cold code and a busy machine only ever add time.
  const ms = sizes.map(() => Number.POSITIVE_INFINITY)
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, time] of timers.entries()) ms[index] = Math.min(ms[index], await time())
  }
  return { name, sizes, ms, growth: ms[2] / ms[1] / (job === 'grows' ? 10 : 1) }
}

/** Times those whose names match `only`, which is a regular expression. */
export async function timeProbes(probes: Probe[], only: string): Promise<Timing[]> {
  const timings: Timing[] = []
  for (const probe of probes.filter(({ name }) => new RegExp(only).test(name))) {
    timings.push(
      await timeProbe(probe).catch((cause) => {
        throw new Error(`${probe.name}: ${cause}`, { cause })
      }),
    )
  }
  return timings
}
