import { Countdown, drive } from '@retro/timer'
import { useEffect, useState } from 'react'

/** A countdown that runs while the component is mounted. */
export function useCountdown(duration: number): { seconds: number; add(ms: number): void } {
  const [seconds, setSeconds] = useState(Math.ceil(duration / 1000))
  const [clock] = useState(() => new Countdown({ duration, onSecond: setSeconds }))

  // `drive` returns its own clean-up. Hidden time counts, so that another tab buys no time to think.
  useEffect(() => drive(clock, { whenHidden: 'count' }), [clock])

  return {
    seconds,
    add(ms) {
      clock.add(ms)
      setSeconds(clock.seconds)
    },
  }
}
