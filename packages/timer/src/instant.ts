import { toMicros } from '@retro/core'

/** A time as whole microseconds, which decide order, and the fraction left over, which prevents drift. */
export type Moment = { micros: number; fraction: number }

/** A moment that is changed in place, so that an update allocates nothing. */
export class Instant {
  micros = 0
  fraction = 0

  set({ micros, fraction }: Moment): this {
    this.micros = micros
    this.fraction = fraction
    return this
  }

  /** The unrounded microseconds from this instant to `moment`. */
  microsUntil({ micros, fraction }: Moment): number {
    return micros - this.micros + (fraction - this.fraction)
  }

  /** Moves to `ms` after `start`, which may be this instant. `slack` ms more count towards the rounding. */
  setAfter(start: Instant, ms: number, slack = 0): this {
    const offset = ms + start.fraction / 1000
    const whole = Math.max(0, toMicros(offset + slack))
    this.micros = start.micros + whole
    this.fraction = offset * 1000 - whole
    return this
  }
}
