import { oddSeries } from './odd-series.js'

/** tan(π/8). */
const EIGHTH = 0.41421356237309503

/** For slopes within 0.2 of 0. */
const smallAtan = (t: number): number => t - t * t * t * oddSeries(-t * t)

/** The angle of a slope from 0 to 1, from the nearest of 0, π/8 and π/4. */
function atan(slope: number): number {
  if (slope < 0.2) return smallAtan(slope)
  if (slope < 0.67) return Math.PI / 8 + smallAtan((slope - EIGHTH) / (1 + slope * EIGHTH))
  return Math.PI / 4 + smallAtan((slope - 1) / (slope + 1))
}

const isNegative = (value: number): boolean => value < 0 || Object.is(value, -0)

/** The angle of a point whose coordinates are 0 or more. */
function firstQuadrant(rise: number, run: number): number {
  // Two zeros, or two infinities, have no ratio.
  if (rise === run) return rise === 0 ? 0 : Math.PI / 4
  return rise < run ? atan(rise / run) : Math.PI / 2 - atan(run / rise)
}

/** The angle in radians from the x axis to the point (x, y), from -π to π, with the same bits in every engine. */
export function atan2(y: number, x: number): number {
  const angle = firstQuadrant(Math.abs(y), Math.abs(x))
  const size = isNegative(x) ? Math.PI - angle : angle
  return isNegative(y) ? -size : size
}
