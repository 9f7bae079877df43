import { FIELD, type Floor, type HeistState, type Point, SIGHT, TILE_PIXELS, TILE_SIZE } from '@retro/rules'
import { toPixel } from '../../render/motion.js'
import type { ReadOnly } from '../../render/read-only.js'
import type { Showing } from '../field/effects.js'

/** What one frame of a floor is drawn from. */
export interface Scene {
  state: ReadOnly<HeistState>
  effects: readonly Showing[]
  /** The floor's pixel at the top left of the screen. */
  left: number
  top: number
}

/** Something that stands on the floor. Those farther south are drawn later. */
export interface Standing {
  foot: number
  draw(): void
}

/** Where a place on the floor is on the screen, in pixels. */
export function onScreen(
  { camera }: ReadOnly<HeistState>,
  { x, y }: Readonly<Point>,
): [x: number, y: number] {
  return [toPixel(x) - toPixel(camera.x), toPixel(y) - toPixel(camera.y)]
}

/** A floor's edge goes on beyond it. */
export function indexAt({ width, height }: ReadOnly<Floor>, column: number, row: number): number {
  return Math.max(0, Math.min(height - 1, row)) * width + Math.max(0, Math.min(width - 1, column))
}

/** Visits the tiles on the screen and `margin` pixels round it, from the north-west. */
export function eachTile(
  { left, top }: Scene,
  margin: number,
  visit: (column: number, row: number) => void,
): void {
  const first = Math.floor((left - margin) / TILE_PIXELS)
  for (
    let row = Math.floor((top - margin) / TILE_PIXELS);
    row * TILE_PIXELS < top + FIELD.height + margin;
    row++
  ) {
    for (let column = first; column * TILE_PIXELS < left + FIELD.width + margin; column++) visit(column, row)
  }
}

/** Within `margin` pixels of the screen. */
export function isOnScreen({ left, top }: Scene, at: Readonly<Point>, margin: number): boolean {
  const x = toPixel(at.x) - left
  const y = toPixel(at.y) - top
  return x > -margin && x < FIELD.width + margin && y > -margin && y < FIELD.height + margin
}

export function isLit({ state: { floor } }: Scene, { x, y }: Readonly<Point>): boolean {
  return (
    !floor.dark ||
    floor.sight[indexAt(floor, Math.floor(x / TILE_SIZE), Math.floor(y / TILE_SIZE))] === SIGHT.visible
  )
}
