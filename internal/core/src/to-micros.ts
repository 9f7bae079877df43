/**
 * Rounds to whole microseconds. The cut sits a little below one half, because frames at rates such as
 * 128 Hz end exactly on the half, where floating-point noise would decide.
 */
export function toMicros(ms: number): number {
  return Math.floor(ms * 1000 + 0.5005)
}
