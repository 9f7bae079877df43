import { type Cell, distances, type Random, type Rect, solve } from '@retro/seeded-maze'
import { FLOORS } from '../content/floors.js'
import {
  DECOR,
  DOOR_TILES,
  FLOOR_KINDS,
  type Floor,
  type FloorKind,
  SIGHT,
  TILE,
  TILE_SIZE,
} from './floor.js'
import { furnish } from './furnish.js'
import {
  cellOf,
  cellsOf,
  centreOf,
  type Grid,
  indexOf,
  isDoor,
  isGround,
  middleOf,
  tileIn,
  withDoorsOpen,
} from './grid.js'
import type { Layout } from './layouts.js'
import { type PlacedPickup, type PlacedRobot, placeLoot, placeRobots } from './populate.js'
import { innerCells, reserve, type Site } from './site.js'

/** A floor as the players find it. */
export interface Plan {
  floor: Floor
  pickups: PlacedPickup[]
  robots: PlacedRobot[]
  parSeconds: number
}

/** The walk from the start to the key to the vault, in tiles. */
const ROUTE = { least: 115, most: 195 }
/** From the key to the vault, with the Warden behind. */
const LONGEST_ESCAPE = 66
const TILES_PER_PAR_SECOND = 3
const SPARE_PAR_SECONDS = 25

/** A floor with nothing in it. `door` is the west tile of the vault door. */
export function bareFloor(kind: FloorKind, { width, height, data }: Grid, start: Cell, door: Cell): Floor {
  data.fill(TILE.vault, door.y * width + door.x, door.y * width + door.x + 2)
  return {
    kind,
    arena: false,
    dark: FLOORS[kind].dark,
    width,
    height,
    data,
    decor: data.map(() => DECOR.none),
    sight: data.map(() => SIGHT.unseen),
    rooms: [],
    lasers: [],
    stashes: {},
    start: centreOf(start),
    vault: { x: (door.x + 1) * TILE_SIZE, y: (door.y + 1) * TILE_SIZE },
  }
}

/** The tile before the vault door's east half. */
function doorstepOf({ vault }: Floor): Cell {
  return cellOf(vault)
}

function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (most, item) => (most === undefined || score(item) > score(most) ? item : most),
    undefined,
  )
}

/** The stretch of wall nearest the middle of a room's north side that has ground before it and none behind. */
function doorIn(grid: Grid, room: Rect): Cell | undefined {
  const isFace = (x: number, y: number): boolean =>
    tileIn(grid, x, y) === TILE.wall &&
    !isGround(grid, x, y - 1) &&
    isGround(grid, x, y + 1) &&
    isGround(grid, x, y + 2)
  const faces = cellsOf({ ...room, y: room.y - 3, height: 3 }).filter(
    ({ x, y }) => y >= 0 && isFace(x, y) && isFace(x + 1, y),
  )
  return best(faces, ({ x }) => -Math.abs(x + 1 - middleOf(room).x))
}

/** The way through the stops, keeping to the middle of corridors. */
function routeThrough(ways: Grid, stops: Cell[]): Cell[] {
  const cost = (x: number, y: number): number =>
    isGround(ways, x - 1, y) &&
    isGround(ways, x + 1, y) &&
    isGround(ways, x, y - 1) &&
    isGround(ways, x, y + 1)
      ? 1
      : 2
  return stops.slice(1).flatMap((stop, leg) => solve(ways, stops[leg], stop, { cost }) ?? [])
}

/** Tells the rooms that cannot be reached without every coloured key. With no doors, that is all of them. */
function isBehindDoorsOf(layout: Layout): (room: Rect) => boolean {
  const lastKey = layout.keys?.at(-1)
  if (!lastKey) return () => true
  const data = layout.data.map((tile) =>
    isDoor(tile) && tile !== DOOR_TILES[lastKey.kind] ? TILE.ground : tile,
  )
  const steps = distances({ ...layout, data }, middleOf(layout.rooms[0]))
  return (room) => steps[indexOf(layout, middleOf(room))] < 0
}

/** The key goes in the furthest room behind the doors, and the vault well away from both. Null if the layout will not do. */
function planOn(layout: Layout, kind: FloorKind, number: number, random: Random): Plan | null {
  const { rooms, lasers = [], keys = [] } = layout
  const open = withDoorsOpen(layout)
  const walkFrom = (room: Rect): ((to: Rect) => number) => {
    const steps = distances(open, middleOf(room))
    return (to) => steps[indexOf(open, middleOf(to))]
  }
  const start = middleOf(rooms[0])
  // Ducts are short cuts, and nothing depends on one.
  if (distances(open, start).some((steps, at) => steps < 0 && open.data[at] === TILE.ground)) return null
  const fromStart = walkFrom(rooms[0])
  const keyRoom = best(rooms.filter(isBehindDoorsOf(layout)), fromStart)
  if (!keyRoom) return null
  const fromKey = walkFrom(keyRoom)
  const candidates = rooms
    .slice(1)
    .filter((room) => room !== keyRoom && fromKey(room) <= LONGEST_ESCAPE && doorIn(layout, room))
  const vaultRoom = best(candidates, (room) => Math.min(2 * fromStart(room), fromKey(room)))
  const door = vaultRoom && doorIn(layout, vaultRoom)
  if (!door) return null

  const floor = bareFloor(kind, layout, start, door)
  Object.assign(floor, { rooms, lasers })
  const allKeys = [...keys, { kind: 'key' as const, cell: middleOf(keyRoom) }]
  const stops = [start, ...allKeys.map(({ cell }) => cell), doorstepOf(floor)]
  const { length } = routeThrough(open, stops)
  if (length < ROUTE.least || length > ROUTE.most) return null

  const site: Site = { floor, number, random, reserved: new Set() }
  for (const stop of [...stops, { x: door.x, y: door.y + 1 }]) reserve(site, stop, 1)
  for (const { from, to } of lasers) for (const end of [from, to]) reserve(site, cellOf(end), 2)
  for (const cell of innerCells(floor)) if (isDoor(tileIn(floor, cell.x, cell.y))) reserve(site, cell, 3)
  furnish(site)

  const ways = withDoorsOpen(floor)
  const route = routeThrough(ways, stops)
  const { loot, hoards } = placeLoot(site, ways, route)
  return {
    floor,
    pickups: [...allKeys.map(({ kind, cell }) => ({ kind, ...centreOf(cell) })), ...loot],
    robots: placeRobots(site, ways, route, hoards),
    parSeconds: Math.round(length / TILES_PER_PAR_SECOND) + SPARE_PAR_SECONDS,
  }
}

/** The floor of that number, which depends on nothing but the seed of `random`. */
export function planFloor(random: Random, number: number): Plan {
  const kind = FLOOR_KINDS[(number - 1) % FLOOR_KINDS.length]
  const own = random.fork(`floor ${number}`)
  for (;;) {
    const layout = FLOORS[kind].layout(own)
    const plan = layout && planOn(layout, kind, number, own)
    if (plan) return plan
  }
}
