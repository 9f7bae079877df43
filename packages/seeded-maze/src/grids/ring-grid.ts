import { checkInteger, checkObject } from '@retro/core'
import type { Point } from '../types.js'
import type { Corner, Grid, RingGridOptions } from './grid.js'

const MAX_RINGS = 1000
const FIRST_RING_CELLS = 8
/** A ring has twice the cells of the one inside it if they would otherwise be wider than this. */
const WIDEST = 1.6

/**
 * Rings round one round cell, which is cell 0. The others are numbered outwards, and in each ring clockwise from the
 * top. Their sides are the inner one, the anticlockwise one, one or two outer ones, and the clockwise one.
 */
export function ringGrid(options: RingGridOptions): Grid {
  const rings = checkInteger('rings', checkObject('options', options).rings, 1, MAX_RINGS)
  const counts = [1, FIRST_RING_CELLS]
  const firsts = [0, 1]
  for (let ring = 2; ring <= rings; ring++) {
    const inside = counts[ring - 1]
    firsts.push(firsts[ring - 1] + inside)
    counts.push(ring < rings && (2 * Math.PI * (ring + 0.5)) / inside > WIDEST ? 2 * inside : inside)
  }

  function ringOf(cell: number): number {
    // Cells cover a little more than 1 each, so this is close.
    let ring = Math.min(rings - 1, Math.floor(Math.sqrt(cell / 2.8)))
    while (firsts[ring] > cell) ring--
    while (firsts[ring + 1] <= cell) ring++
    return ring
  }
  const pointAt = (distance: number, turns: number): Point => ({
    x: rings + distance * Math.sin(turns * 2 * Math.PI),
    y: rings - distance * Math.cos(turns * 2 * Math.PI),
  })
  const outerSides = (ring: number): number => counts[ring + 1] / counts[ring]

  function centre(cell: number): Point {
    const ring = ringOf(cell)
    return pointAt(ring === 0 ? 0 : ring + 0.5, (cell - firsts[ring] + 0.5) / counts[ring])
  }

  function neighbours(cell: number): number[] {
    const ring = ringOf(cell)
    const first = firsts[ring]
    const count = counts[ring]
    const place = cell - first
    const sides = outerSides(ring)
    const result =
      ring === 0
        ? []
        : [firsts[ring - 1] + Math.floor(place / outerSides(ring - 1)), first + ((place + count - 1) % count)]
    for (let side = 0; side < sides; side++)
      result.push(ring + 1 < rings ? firsts[ring + 1] + place * sides + side : -1)
    if (ring > 0) result.push(first + ((place + 1) % count))
    return result
  }

  function outline(cell: number): Corner[] {
    const ring = ringOf(cell)
    const at = (distance: number, along: number): Point =>
      pointAt(distance, (cell - firsts[ring] + along) / counts[ring])
    const sides = outerSides(ring)
    const outer = Array.from({ length: sides }, (_, side) => ({
      ...at(ring + 1, side / sides),
      radius: ring + 1,
    }))
    return ring === 0 ? outer : [{ ...at(ring, 1), radius: -ring }, at(ring, 0), ...outer, at(ring + 1, 1)]
  }

  /** A path keeps to the middle of the ring, and leaves it straight inwards or outwards. */
  function bends(cell: number, from: Point, to: Point): Corner[] {
    if (cell === 0) return [centre(cell)]
    const middle = ringOf(cell) + 0.5
    const [start, end] = [from, to].map(({ x, y }) => {
      const scale = middle / Math.hypot(x - rings, y - rings)
      return { x: rings + (x - rings) * scale, y: rings + (y - rings) * scale }
    })
    const isClockwise = (from.x - rings) * (to.y - rings) > (from.y - rings) * (to.x - rings)
    return [{ ...start, radius: isClockwise ? middle : -middle }, end]
  }

  return { size: firsts[rings], recipe: { kind: 'ring', rings }, neighbours, outline, centre, bends }
}
