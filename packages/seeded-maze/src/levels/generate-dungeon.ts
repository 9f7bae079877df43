import { checkInteger, checkObject, checkRange, fail } from '@retro/core'
import { createStream, DUNGEON_KEY, randomBelow, type Stream } from '../random/stream.js'
import type { Cell, Rect } from '../types.js'
import { digPassage, digSite } from './dig-rooms.js'
import { checkLevel, type Level, type LevelOptions, WALL_TILE, withToJSON } from './level.js'
import {
  centreOf,
  digLoops,
  digTree,
  doorwaysTo,
  explore,
  farEnd,
  furthestRoom,
  pruneJunctions,
} from './link-rooms.js'
import { type Passage, placeSites, type RoomSize, type Site } from './place-rooms.js'

/** What decides a dungeon. */
export interface DungeonOptions extends LevelOptions {
  /** How many locked doors lie on the way to the exit. Each needs one more room on that way. Default: 0. */
  locks?: number
  /** Default: `{ min: 4, max: 12 }`. */
  roomSize?: RoomSize
  /** The share of spare corridors to dig, from 0 to 1. At 0 there is one way between any two rooms. Default: 0.3. */
  loops?: number
}

/** A door that cannot be walked round, and its key. */
export interface Lock {
  /** A floor tile in a doorway, with wall on both sides. */
  door: Cell
  /** A floor tile in a room beyond the door before, and short of this one. */
  key: Cell
}

/** Rooms and corridors. */
export interface Dungeon extends Level {
  /** Row by row. Each is all floor, and may have bays of up to two tiles outside it. */
  rooms: Rect[]
  /** In the order that they must be opened. */
  locks: Lock[]
}

/** Layouts to try for a way long enough for the locks: this many, or as many as cover `SEARCHED_TILES`. */
const ATTEMPTS = 20
const SEARCHED_TILES = 1 << 21

/** Sites in a tree of corridors, each after the one it is reached from, and the corridors to lock. */
interface Route {
  sites: Site[]
  locked: Passage[]
}

function readRoomSize(roomSize: RoomSize): Required<RoomSize> {
  const { min, max } = checkObject('roomSize', roomSize)
  if (max !== undefined) checkInteger('roomSize.max', max, 3)
  const least = checkInteger('roomSize.min', min ?? Math.min(4, max ?? 4), 3, max)
  return { min: least, max: max ?? Math.max(12, least) }
}

function planRoute(
  stream: Stream,
  { width, height }: LevelOptions,
  size: Required<RoomSize>,
  locks: number,
): Route {
  let most = 0
  for (let attempt = 0; attempt < Math.min(ATTEMPTS, SEARCHED_TILES / (width * height)); attempt++) {
    const placed = placeSites(stream, width, height, size, attempt === 0)
    digTree(stream, placed)
    const sites = explore(placed, furthestRoom(explore(placed, placed[0])))
    const doorways = doorwaysTo(furthestRoom(sites))
    most = Math.max(most, doorways.length)
    if (most < locks) continue
    const locked = Array.from(
      { length: locks },
      (_, lock) => doorways[Math.floor(((lock + 1) * (most + 1)) / (locks + 1)) - 1],
    )
    return { sites, locked }
  }
  return fail('locks', `at most ${most} here; more need a larger map or smaller rooms`, locks, true)
}

/** A tile of a room that is far from both the start and the door. It is not the centre, where the start may be. */
function hideKey(stream: Stream, zone: Site[], doorRoom: Site, start: Site): Cell {
  const door = centreOf(doorRoom)
  const remoteness = (site: Site): number => {
    if (!site.isRoom) return -3
    if (site === doorRoom) return -2
    if (site === start) return -1
    const { x, y } = centreOf(site)
    return site.distance + 2 * (Math.abs(x - door.x) + Math.abs(y - door.y))
  }
  const room = zone.reduce((best, site) => (remoteness(site) > remoteness(best) ? site : best))
  const { x, y, width, height } = room.floor
  const centre = centreOf(room)
  for (;;) {
    const key = { x: x + randomBelow(stream, width), y: y + randomBelow(stream, height) }
    if (key.x !== centre.x || key.y !== centre.y) return key
  }
}

/**
 * Makes rooms joined by corridors, with a start, an exit, and doors and keys between them if asked. Corridors are one
 * tile wide, and never run side by side. Each key is in a room far from its door, and the exit in the furthest room
 * behind the last. A map with space for one room has its start and exit in opposite corners.
 */
export function generateDungeon(options: DungeonOptions): Dungeon {
  checkLevel(options)
  const { width, height, seed, locks = 0, roomSize = {}, loops = 0.3 } = options
  checkInteger('locks', locks)
  checkRange('loops', loops, 0, 1)
  const stream = createStream(DUNGEON_KEY, seed)
  const { sites, locked } = planRoute(stream, options, readRoomSize(roomSize), locks)

  const first = sites[0]
  const isLocked = new Set(locked)
  const zones = Array.from({ length: locks + 1 }, (): Site[] => [])
  for (const site of sites) {
    if (site.back) site.zone = farEnd(site.back, site).zone + Number(isLocked.has(site.back))
    zones[site.zone].push(site)
  }
  digLoops(stream, sites, loops)
  pruneJunctions(sites)

  const tiles = { width, height, data: new Uint8Array(width * height).fill(WALL_TILE) }
  const doors: Cell[] = []
  for (const site of explore(sites, first)) {
    digSite(tiles, site)
    for (const passage of site.passages) {
      if (!passage.isDug || passage.from !== site) continue
      const [out, into] = digPassage(tiles, stream, passage)
      if (site.zone < passage.to.zone) doors[site.zone] = out
      if (site.zone > passage.to.zone) doors[passage.to.zone] = into
    }
  }

  const rooms = sites
    .filter((site) => site.isRoom)
    .map((site) => site.floor)
    .sort((a, b) => a.y - b.y || a.x - b.x)
  const last = furthestRoom(zones[locks])
  const { floor } = first
  const isOneRoom = last === first
  return withToJSON({
    ...tiles,
    rooms,
    start: isOneRoom ? { x: floor.x, y: floor.y } : centreOf(first),
    exit: isOneRoom ? { x: floor.x + floor.width - 1, y: floor.y + floor.height - 1 } : centreOf(last),
    locks: locked.map(({ from, to }, lock) => ({
      door: doors[lock],
      key: hideKey(stream, zones[lock], from.zone === lock ? from : to, first),
    })),
  })
}
