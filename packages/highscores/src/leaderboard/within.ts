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
