import type { Heading, Point } from '../common/geometry.js'

/** The length of an `aim`, in subpixels. */
export const AIM_LENGTH = 256
/** `turned` counts in these parts of a full turn. */
export const TURN = 64
const UNIT = 1024
/** The cosines of a quarter turn, written out because engines disagree on `Math.cos`. */
const QUARTER = [1024, 1019, 1004, 980, 946, 903, 851, 792, 724, 650, 569, 483, 392, 297, 200, 100, 0]
const HALF = [...QUARTER, ...QUARTER.slice(1, -1).map((_, step) => -QUARTER[15 - step])]
const COSINES = [...HALF, ...HALF.map((cosine) => -cosine)]

/** The nearest whole number, and never -0, which JSON would change. */
export function whole(value: number): number {
  return Math.round(value) | 0
}

export function placeOf({ x, y }: Point): Point {
  return { x, y }
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y))
}

/** The vector of that length in the direction of x, y. With no direction it points south. */
export function scaled(x: number, y: number, length: number): Point {
  const size = Math.sqrt(x * x + y * y)
  return size === 0 ? { x: 0, y: length } : { x: whole((x * length) / size), y: whole((y * length) / size) }
}

export function toward(from: Point, to: Point, length: number): Point {
  return scaled(to.x - from.x, to.y - from.y, length)
}

/** Moves a body that ignores walls, and stops it at the goal. */
export function approach(body: Point, goal: Point, speed: number): void {
  const step = toward(body, goal, Math.min(speed, whole(distance(body, goal))))
  body.x += step.x
  body.y += step.y
}

/** Clockwise on the screen, by a whole number of steps. */
export function turned({ x, y }: Point, steps: number): Point {
  const cosine = COSINES[steps & (TURN - 1)]
  const sine = COSINES[(steps - TURN / 4) & (TURN - 1)]
  return { x: whole((x * cosine - y * sine) / UNIT), y: whole((x * sine + y * cosine) / UNIT) }
}

/** The cosine of the angle between a heading and x, y: 1 is straight ahead, and -1 straight behind. */
export function alignment({ dx, dy }: Heading, x: number, y: number): number {
  return (dx * x + dy * y) / Math.sqrt((dx * dx + dy * dy) * (x * x + y * y) || 1)
}

/** The nearest of the eight directions. */
export function headingOf(x: number, y: number): Heading {
  return {
    dx: 12 * Math.abs(x) > 5 * Math.abs(y) ? Math.sign(x) : 0,
    dy: 12 * Math.abs(y) > 5 * Math.abs(x) ? Math.sign(y) : 0,
  }
}
