import { clamp, type Point } from '../../common/geometry.js'
import { px } from '../../common/units.js'
import { FIELD, SIGHT, TILE_SIZE } from '../floors/floor.js'
import { cellOf, indexOf } from '../floors/grid.js'
import type { HeistState } from '../state.js'
import { isUp } from './on-field.js'

const WIDTH = px(FIELD.width)
const HEIGHT = px(FIELD.height)
/** Faster than any player, so that it trails only after a jump. */
const PAN_SPEED = px(5)
/** The vault door is taller than a wall, so the camera looks past the floor's north edge for one that is there. */
const VAULT_HEIGHT = px(29)

/** How far apart two players may get, and both stay well on the screen. */
export const LEASH: Point = { x: WIDTH - px(40), y: HEIGHT - px(40) }

/** A `margin` below 0 asks for that far inside the edge. */
export function isOnScreen({ camera }: HeistState, { x, y }: Point, margin = 0): boolean {
  return (
    x >= camera.x - margin &&
    x < camera.x + WIDTH + margin &&
    y >= camera.y - margin &&
    y < camera.y + HEIGHT + margin
  )
}

/** On the screen, and not hidden by the dark. */
export function isInView(state: HeistState, point: Point): boolean {
  const { floor } = state
  return (
    isOnScreen(state, point, -px(4)) &&
    (!floor.dark || floor.sight[indexOf(floor, cellOf(point))] === SIGHT.visible)
  )
}

/** Moves toward the middle of the players who are on the field. */
export function moveCamera({ camera, players, floor }: HeistState, speed = PAN_SPEED): void {
  const up = players.filter(isUp)
  if (up.length === 0) return
  const [first, last] = [up[0], up[up.length - 1]]
  const x = clamp((first.x + last.x - WIDTH) >> 1, 0, floor.width * TILE_SIZE - WIDTH)
  const north = Math.min(0, floor.vault.y - VAULT_HEIGHT)
  const south = floor.arena ? north : floor.height * TILE_SIZE - HEIGHT
  const y = clamp((first.y + last.y - HEIGHT) >> 1, north, south)
  camera.x += clamp(x - camera.x, -speed, speed)
  camera.y += clamp(y - camera.y, -speed, speed)
}

export function snapCamera(state: HeistState): void {
  moveCamera(state, Number.POSITIVE_INFINITY)
}
