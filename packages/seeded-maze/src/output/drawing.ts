import type { Point, Rect } from '../types.js'
import type { Landmark } from './landmarks.js'

/** A map as SVG path data, in cells. */
export interface Drawing {
  bounds: Rect
  walls: string
  /** Filled, or stroked with that kind of end. */
  wallStyle: 'solid' | 'square' | 'round'
  /** The path, or '' for none. */
  line: string
  ends?: Ends
  landmarks?: Landmark[]
}

/** Where a path begins and ends. */
export interface Ends {
  start: Point
  end: Point
  /** A point that the path comes to its end from. */
  approach: Point
}

/** How far beyond a door a path is led, in cells. */
export const LEAD_OUT = 0.5
const DOT = 0.3
const ARROW = 0.36

/** To a thousandth of a cell, which also hides the last digits of sines, where engines differ. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000
}

export function pointData({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`
}

/** A dot at the start, and an arrowhead at the end. At a scale of 1 they fit a corridor. */
export function markerData({ start, end, approach }: Ends, scale: number): string {
  const radius = DOT * scale
  const half = (across: number): string => `a${radius} ${radius} 0 0 0 ${across} 0`
  const dot = `M${pointData({ x: start.x - radius, y: start.y })}${half(2 * radius)}${half(-2 * radius)}`
  const angle = Math.atan2(end.y - approach.y, end.x - approach.x)
  const corner = (turn: number): string =>
    pointData({
      x: end.x + ARROW * scale * Math.cos(angle + turn),
      y: end.y + ARROW * scale * Math.sin(angle + turn),
    })
  return `${dot}M${corner(0)}L${corner(2.2)}L${corner(-2.2)}z`
}

export function endsOf(points: readonly Point[]): Ends | undefined {
  const end = points.at(-1)
  return end && { start: points[0], end, approach: points.at(-2) ?? end }
}
