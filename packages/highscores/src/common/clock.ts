/** A step so small that a thousand records at once do not take the sequence ahead of the clock. */
export const justAfter = (ms: number): number => ms * (1 + Number.EPSILON)

let last = 1

/** The time in ms. It never repeats or goes back, so the tables of one program agree on what came first. */
export function now(): number {
  last = Math.max(justAfter(last), Date.now())
  return last
}
