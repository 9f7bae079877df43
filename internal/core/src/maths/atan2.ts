import { oddSeries } from './odd-series.js'

const TAN_OF_EIGHTH_PI = 0.41421356237309503

const smallAtan = (t: number): number => t - t * t * t * oddSeries(-t * t, 19)

/** The angle of a slope from 0 to 1. */
const atan = (slope: number): number =>
  slope < TAN_OF_EIGHTH_PI ? smallAtan(slope) : Math.PI / 4 + smallAtan((slope - 1) / (slope + 1))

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
