import type { RaceResult } from '../measure.js'
import { report } from '../report.js'

/** With no target, the figure is only shown. */
export function reportRace(
  work: string,
  target: number | undefined,
  { oursMs, peerMs, ratio }: RaceResult,
): void {
  report({
    work,
    measured: `${ratio.toFixed(ratio < 2 ? 2 : 1)} times as fast, ${oursMs.toFixed(2)} ms against ${peerMs.toFixed(2)} ms`,
    target: target === undefined ? 'none' : `${target} times`,
    met: ratio >= (target ?? 0),
  })
}
