import type { RateLimiterAbstract } from 'rate-limiter-flexible'

const TIMEOUT_MS = 5000

/** A count for each key, which goes back to nothing a fixed time after it began. */
export interface Counter {
  get(key: string): Promise<Count>
  add(key: string, amount: number): Promise<unknown>
}

export interface Count {
  count: number
  msLeft: number
}

/** A Redis that is frozen never answers. */
function inTime<Result>(asked: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('timed out waiting for the database')), TIMEOUT_MS)
    asked.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

export function counterOn(limiter: RateLimiterAbstract): Counter {
  return {
    async get(key) {
      const { consumedPoints = 0, msBeforeNext = 0 } = (await inTime(limiter.get(key))) ?? {}
      return { count: msBeforeNext > 0 ? consumedPoints : 0, msLeft: msBeforeNext }
    },
    add: (key, amount) => inTime(limiter.penalty(key, amount)),
  }
}
