import { checkInteger } from '@retro/core'

/** A longer delay overflows `setTimeout`, which then fires at once. */
export const MAX_TIMEOUT = 2 ** 31 - 1

export const checkTimeout = (timeout: number): number => checkInteger('timeout', timeout, 1, MAX_TIMEOUT)

/** Settles as `work` does, or rejects after `timeout` ms. Either error goes through `explain`. */
export function within<Result>(
  timeout: number,
  work: Result | PromiseLike<Result>,
  explain = (error: unknown): unknown => error,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const giveUp = (error: unknown): void => {
      clearTimeout(timer)
      reject(explain(error))
    }
    const timer = setTimeout(() => giveUp(new Error(`timed out after ${timeout} ms`)), timeout)
    Promise.resolve(work).then((result) => {
      clearTimeout(timer)
      resolve(result)
    }, giveUp)
  })
}
