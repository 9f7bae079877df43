import type { Heading } from '@retro/rules'

const EIGHTH_TURN = Math.PI / 4
/** A thumb on the line between two directions keeps the one it has, instead of flickering. */
const KEEP_WITHIN = Math.cos(EIGHTH_TURN * 0.65)
const CENTRE: Heading = { dx: 0, dy: 0 }

/** Turns an analogue stick's lean into one of eight directions, or none. */
export function eightWay(x: number, y: number, deadZone: number, before: Heading): Heading {
  const lean = Math.hypot(x, y)
  const wasLeaning = before.dx !== 0 || before.dy !== 0
  if (lean < deadZone * (wasLeaning ? 0.8 : 1)) return CENTRE
  if (wasLeaning && (x * before.dx + y * before.dy) / (lean * Math.hypot(before.dx, before.dy)) > KEEP_WITHIN)
    return before
  const angle = Math.round(Math.atan2(y, x) / EIGHTH_TURN) * EIGHTH_TURN
  return { dx: Math.round(Math.cos(angle)), dy: Math.round(Math.sin(angle)) }
}
