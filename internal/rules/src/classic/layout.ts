import {
  type BerzerkRoom,
  berzerkCellAt,
  berzerkCellCentre,
  berzerkRoom,
  type Cell,
  OPPOSITE,
  type Side,
} from '@retro/seeded-maze'
import { type Box, type Heading, moved, type Point, toBox } from '../common/geometry.js'
import { px, SUBPIXELS } from '../common/units.js'
import type { Player } from './actors.js'
import type { Place } from './state.js'

/** The outer faces of the outer walls. */
export const BOUNDS: Box = toBox({ x: 4, y: 0, width: 248, height: 208 })

export const OUTWARD: Record<Side, Heading> = {
  north: { dx: 0, dy: -1 },
  east: { dx: 1, dy: 0 },
  south: { dx: 0, dy: 1 },
  west: { dx: -1, dy: 0 },
}

/** Just inside the middle of each door. */
export const DOORSTEPS: Record<Side, Point> = {
  north: { x: px(128), y: px(18) },
  east: { x: px(238), y: px(104) },
  south: { x: px(128), y: px(190) },
  west: { x: px(18), y: px(104) },
}

/** The maze library counts in pixels, and the rules in subpixels. */
export function centreOf(cell: Cell): Point {
  const { x, y } = berzerkCellCentre(cell)
  return { x: px(x), y: px(y) }
}

export function cellAt({ x, y }: Point): Cell {
  return berzerkCellAt({ x: x / SUBPIXELS, y: y / SUBPIXELS })
}

export interface Layout {
  plan: BerzerkRoom
  /** The walls and the barred door. */
  solids: Box[]
}

export function layoutOf({ x, y, entry }: Place): Layout {
  const plan = berzerkRoom(x, y)
  return { plan, solids: [...plan.walls, plan.doors[entry]].map(toBox) }
}

/** The side by which something has left the room, if it has. */
export function sidePassed({ x, y }: Point, margin: number): Side | undefined {
  if (x - margin < BOUNDS.left) return 'west'
  if (x + margin > BOUNDS.right) return 'east'
  if (y - margin < BOUNDS.top) return 'north'
  if (y + margin > BOUNDS.bottom) return 'south'
  return undefined
}

const SHOULDER_ROOM = px(9)

/** Puts a player alone in the middle of the door, or side by side with the partner. */
export function standAtDoor(players: readonly Player[], index: number, door: Side): void {
  const facing = OUTWARD[OPPOSITE[door]]
  const alongDoor = { dx: Math.abs(facing.dy), dy: Math.abs(facing.dx) }
  const offset = (2 * index - (players.length - 1)) * SHOULDER_ROOM
  Object.assign(players[index], moved(DOORSTEPS[door], alongDoor, offset), {
    facing,
    pose: 'stand',
    reload: 0,
  })
}
