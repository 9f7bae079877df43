import type { ReactElement } from 'react'
import { useCountdown } from './use-countdown.js'

const GRACE_MS = 1500

/** After a round it is off for a moment: it appears where the answers were, and a late click must not start another. */
export function StartButton({ afterRound, onClick }: { afterRound: boolean; onClick(): void }): ReactElement {
  const { seconds } = useCountdown(afterRound ? GRACE_MS : 0)
  return (
    <button type="button" disabled={seconds > 0} onClick={onClick}>
      Start
    </button>
  )
}
