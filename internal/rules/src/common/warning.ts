import { Countdown } from '@retro/timer'
import type { Emit, SharedEvent } from './events.js'

/** The Warden is announced this long before it comes. */
export const WARNING_SECONDS = 3

/** Counts down to the Warden, and announces its last seconds. Each room or floor resets it to a time of its own. */
export function newWardenClock(emit: Emit<SharedEvent>, onExpire: () => void): Countdown {
  return new Countdown({
    duration: 1000,
    onSecond: (seconds) => {
      if (seconds > 0 && seconds <= WARNING_SECONDS) emit({ type: 'warden-warning' })
    },
    onExpire,
  })
}
