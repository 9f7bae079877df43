import type { Rect } from '@retro/seeded-maze'
import { px } from './units.js'

/** The centre of something, in subpixels. */
export interface Point {
  x: number
  y: number
}

/** How far something reaches from its centre, in subpixels. */
export interface Reach {
  x: number
  y: number
}

export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

/** One of the eight directions: each part is -1, 0 or 1. */
export interface Heading {
  dx: number
  dy: number
}

export const HEADINGS: readonly Heading[] = [
  { dx: 1, dy: 0 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 0, dy: -1 },
  { dx: 1, dy: 1 },
  { dx: 1, dy: -1 },
  { dx: -1, dy: 1 },
  { dx: -1, dy: -1 },
]

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value))
}

export function toBox({ x, y, width, height }: Rect): Box {
  return { left: px(x), top: px(y), right: px(x + width), bottom: px(y + height) }
}

export function moved(from: Point, { dx, dy }: Heading, distance: number): Point {
  return { x: from.x + dx * distance, y: from.y + dy * distance }
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom
}

export function touches(a: Point, aReach: Reach, b: Point, bReach: Reach): boolean {
  return Math.abs(a.x - b.x) < aReach.x + bReach.x && Math.abs(a.y - b.y) < aReach.y + bReach.y
}

export function touchesAny(boxes: readonly Box[], { x, y }: Point, reach: Reach): boolean {
  for (const box of boxes) {
    if (
      x + reach.x > box.left &&
      x - reach.x < box.right &&
      y + reach.y > box.top &&
      y - reach.y < box.bottom
    ) {
      return true
    }
  }
  return false
}

/** The length of the walk, in a world where a diagonal step costs no more than a straight one. */
export function gap(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))
}

export function nearest<T extends Point>(to: Point, candidates: readonly T[]): T | undefined {
  let best: T | undefined
  for (const candidate of candidates) {
    if (!best || gap(to, candidate) < gap(to, best)) best = candidate
  }
  return best
}

/** The direction whose line passes within `slack` of the target, if there is one. */
export function lineOfFire(from: Point, target: Point, slack: number): Heading | undefined {
  const across = target.x - from.x
  const down = target.y - from.y
  if (across === 0 && down === 0) return undefined
  if (Math.min(Math.abs(across), Math.abs(down)) <= slack) {
    return Math.abs(across) > Math.abs(down)
      ? { dx: Math.sign(across), dy: 0 }
      : { dx: 0, dy: Math.sign(down) }
  }
  const isDiagonal = Math.abs(Math.abs(across) - Math.abs(down)) <= slack
  return isDiagonal ? { dx: Math.sign(across), dy: Math.sign(down) } : undefined
}
