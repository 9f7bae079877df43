import { Countdown, drive } from '@retro/timer'
import { useEffect, useState, useSyncExternalStore } from 'react'

/** A countdown that runs while the component is mounted, and the seconds that it has left. */
export function useCountdown(duration: number): { clock: Countdown; seconds: number } {
  const [clock] = useState(() => new Countdown({ duration }))
  // `drive` returns its own clean-up. Hidden time counts, so that another tab buys no time to think.
  useEffect(() => drive(clock, { whenHidden: 'count' }), [clock])
  return { clock, seconds: useSyncExternalStore(clock.subscribe, () => clock.seconds) }
}
