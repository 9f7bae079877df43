import { checkFinite, checkRange } from '@retro/core'
import type { Easing } from './easings.js'

const TOLERANCE = 1e-12
/** Enough to reach the tolerance by halving alone. */
const MAX_GUESSES = 50

/** One coordinate of a Bézier curve from 0 to 1, whose control points have the coordinates `a` and `b`. */
const curve = (a: number, b: number, s: number): number => 3 * (1 - s) * s * ((1 - s) * a + s * b) + s * s * s

const slope = (a: number, b: number, s: number): number =>
  3 * ((1 - s) * ((1 - s) * a + 2 * s * (b - a)) + s * s * (1 - b))

/** The easing that CSS calls `cubic-bezier(x1, y1, x2, y2)`. `x1` and `x2` are from 0 to 1. */
export function cubicBezier(x1: number, y1: number, x2: number, y2: number): Easing {
  checkRange('x1', x1, 0, 1)
  checkFinite('y1', y1)
  checkRange('x2', x2, 0, 1)
  checkFinite('y2', y2)
  return (t) => {
    // Finds where on the curve x is t, by Newton's method, or by halving where that would jump too far.
    let low = 0
    let high = 1
    let s = t
    for (let guess = 0; guess < MAX_GUESSES; guess++) {
      const error = curve(x1, x2, s) - t
      if (Math.abs(error) < TOLERANCE) break
      if (error < 0) low = s
      else high = s
      s -= error / slope(x1, x2, s)
      if (!(s > low && s < high)) s = (low + high) / 2
    }
    return curve(y1, y2, s)
  }
}
