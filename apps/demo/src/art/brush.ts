import { OUTLINE, type Ramp, shade } from './palette.js'
import { Picture, type Pigment } from './picture.js'

/** From 0 to 1, and always the same for the same whole numbers. It stands in for chance, so that drawing needs no state. */
export function scatter(a: number, b = 0, c = 0): number {
  let hash = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x9e37, 0x165667b1) ^ Math.imul(c + 0x51ed, 0x2c1b3c6d)
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b)
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32
}

/** The item that a number from 0 to 1 falls on. */
export function pick<T>(items: readonly T[], share: number): T {
  return items[Math.min(items.length - 1, Math.floor(share * items.length))]
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index))
}

/** Rounds to whole steps, with a chequered band between one and the next. */
export function dithered(level: number, x: number, y: number): number {
  return Math.floor(level + ((x + y) % 2 === 0 ? 0.35 : 0.65))
}

/** A picture whose pigment measures from its centre. */
export function centred(width: number, height: number, pigment: Pigment): Picture {
  return new Picture(width, height, (x, y) => pigment(x - (width - 1) / 2, y - (height - 1) / 2))
}

/** Several times as fast as `Math.hypot`, which counts as the game starts. */
export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y)

/** How far a point is outside a shape. Inside, it is negative. */
export type Shape = (x: number, y: number) => number

export function disc(centreX: number, centreY: number, radius: number): Shape {
  return (x, y) => lengthOf(x - centreX, y - centreY) - radius
}

export function box(left: number, top: number, width: number, height: number, corner = 0): Shape {
  return (x, y) => {
    const across = Math.abs(x + 0.5 - left - width / 2) - width / 2 + corner
    const down = Math.abs(y + 0.5 - top - height / 2) - height / 2 + corner
    return lengthOf(Math.max(across, 0), Math.max(down, 0)) + Math.min(Math.max(across, down), 0) - corner
  }
}

/** A line with round ends. */
export function rod(fromX: number, fromY: number, toX: number, toY: number, radius: number): Shape {
  const [dx, dy] = [toX - fromX, toY - fromY]
  return (x, y) => {
    const along = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy)))
    return lengthOf(x - fromX - dx * along, y - fromY - dy * along) - radius
  }
}

/** A band along a shape's edge. */
export function rim(shape: Shape, thickness: number): Shape {
  return (x, y) => Math.abs(shape(x, y)) - thickness / 2
}

export function union(...shapes: Shape[]): Shape {
  return (x, y) => shapes.reduce((nearest, shape) => Math.min(nearest, shape(x, y)), Infinity)
}

export function flat(shape: Shape, colour: number): Pigment {
  return (x, y) => shape(x, y) <= 0 && colour
}

interface Relief {
  /** The step of the ramp where the surface faces the viewer. It may vary from row to row. */
  face: number | ((y: number) => number)
  /** How far in from the edge the surface curves. */
  bevel?: number
  /** How many steps lighter the lit edge is. Below 0, the shape is a hollow. */
  depth?: number
  outline?: boolean
}

/** A shape as a solid, lit from the upper left. */
export function solid(
  shape: Shape,
  ramp: Ramp,
  { face, bevel = 1, depth = 1.4, outline = true }: Relief,
): Pigment {
  return (x, y) => {
    const distance = shape(x, y)
    if (distance > 0) return outline && distance <= 1 && OUTLINE
    const step = typeof face === 'number' ? face : face(y)
    if (distance < -bevel) return shade(ramp, step)
    const light =
      (shape(x - 0.5, y) - shape(x + 0.5, y)) * 0.55 + (shape(x, y - 0.5) - shape(x, y + 0.5)) * 0.85
    return shade(ramp, step + light * depth * Math.min(1, 1 + (distance + 0.5) / bevel))
  }
}

const DIRECTIONS = 16

/** A picture for each direction, clockwise from east. */
export function allRound(make: (dx: number, dy: number) => Picture): Picture[] {
  return times(DIRECTIONS, (index) => {
    const angle = (index / DIRECTIONS) * Math.PI * 2
    return make(Math.cos(angle), Math.sin(angle))
  })
}

/** The one of such pictures that points nearest to a vector. */
export function pointing(pictures: readonly Picture[], x: number, y: number): Picture {
  return pictures[Math.round((Math.atan2(y, x) / (Math.PI * 2)) * DIRECTIONS) & (DIRECTIONS - 1)]
}
