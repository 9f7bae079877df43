import { toMicros } from './to-micros.js'

/** A moment as whole microseconds, which decide order, and the fraction left over, which prevents drift. */
export class Instant {
  micros = 0
  fraction = 0

  set({ micros, fraction }: { micros: number; fraction: number }): this {
    this.micros = micros
    this.fraction = fraction
    return this
  }

  /** Moves to `ms` after `start`, which may be this instant. */
  setAfter(start: Instant, ms: number): this {
    const offset = ms + start.fraction / 1000
    const whole = toMicros(offset)
    this.micros = start.micros + whole
    this.fraction = offset * 1000 - whole
    return this
  }
}
