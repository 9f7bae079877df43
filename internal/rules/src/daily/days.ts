export const DAY_MS = 24 * 60 * 60 * 1000

/** The UTC day that holds a time in epoch ms, counted from 0 for 1 January 1970. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS)
}

/** The seed that everyone plays on that day. */
export function dailySeed(day: number): string {
  return `daily-${day}`
}

/** The day whose seed this is, if any. */
export function dayOfSeed(seed: string): number | undefined {
  const digits = /^daily-([1-9]\d*)$/.exec(seed)?.[1]
  return digits === undefined ? undefined : Number(digits)
}
