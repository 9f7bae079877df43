import {
  type Cell,
  generateCave,
  generateDungeon,
  generateMaze,
  kruskal,
  type Random,
  type Rect,
  type Tiles,
  toTiles,
} from '@retro/seeded-maze'
import { gap } from '../../common/geometry.js'
import { DOOR_KEYS, DOOR_TILES, type DoorKey, type Laser, TILE, TILE_SIZE } from './floor.js'
import { around, cellsOf, type Grid, indexOf, isGround, middleOf, solidGrid } from './grid.js'

/** A floor's bare walls, before it is furnished. Its corridors are at least two tiles wide. */
export interface Layout extends Grid {
  /** The players start in the first. */
  rooms: Rect[]
  lasers?: Laser[]
  /** The coloured keys, in the order that they are needed. */
  keys?: { kind: DoorKey; cell: Cell }[]
}

/** Null means that this draw would not do, and asks for another. */
export type MakeLayout = (random: Random) => Layout | null

const SEEDS = 2 ** 30

function gridOf({ width, height, data }: Tiles): Grid {
  return { width, height, data: Array.from(data) }
}

/** The tiles of a hall that is given in the cells of a maze. */
function hallTiles({ x, y, width, height }: Rect, corridorSize: number, wallSize: number): Rect {
  const pitch = corridorSize + wallSize
  return {
    x: wallSize + x * pitch,
    y: wallSize + y * pitch,
    width: width * pitch - wallSize,
    height: height * pitch - wallSize,
  }
}

/** Nine offices, with corridors between them. */
export const offices: MakeLayout = (random) => {
  const halls = cellsOf({ x: 0, y: 0, width: 3, height: 3 }).map((sector) => {
    const [width, height] = random.pick([
      [3, 2],
      [3, 2],
      [2, 3],
      [3, 3],
      [2, 2],
    ])
    return {
      x: sector.x * 4 + random.int(4 - width),
      y: sector.y * 4 + random.int(4 - height),
      width,
      height,
    }
  })
  const maze = generateMaze({
    width: 11,
    height: 11,
    seed: random.int(SEEDS),
    algorithm: kruskal,
    braid: 0.35,
    halls,
  })
  const first = random.pick([0, 2, 6, 8])
  const rooms = [halls[first], ...halls.filter((_, index) => index !== first)].map((hall) =>
    hallTiles(hall, 3, 1),
  )
  return { ...gridOf(toTiles(maze, { corridorSize: 3, wallSize: 1 })), rooms }
}

const AISLE = 3
const RACK = 2
const GATED_SHARE = 0.25

/** A beam over the gap between two racks, whose tiles are `rect`. */
function beamOver(rect: Rect, group: 0 | 1): Laser {
  const [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map((tiles) => tiles * TILE_SIZE)
  return width > height
    ? { from: { x, y: y + height / 2 }, to: { x: x + width, y: y + height / 2 }, group, phase: 'off' }
    : { from: { x: x + width / 2, y }, to: { x: x + width / 2, y: y + height }, group, phase: 'off' }
}

/** Mirrored aisles, with ducts from side to side and laser gates. */
export const servers: MakeLayout = (random) => {
  const [width, height] = [11, 7]
  const lobby = { x: 4, y: 6, width: 3, height: 1 }
  const core = { x: 4, y: random.between(1, 2), width: 3, height: 2 }
  const wings = [0, random.between(4, 5)].map((y) => ({ x: 0, y, width: 2, height: 2 }))
  const halls = [lobby, core, ...wings]
  const maze = generateMaze({
    width,
    height,
    seed: random.int(SEEDS),
    symmetry: 'x',
    wrap: 'x',
    braid: 0.6,
    halls,
  })
  const grid = gridOf(toTiles(maze, { corridorSize: AISLE, wallSize: RACK }))
  const mirrored = (rect: Rect): Rect => ({ ...rect, x: grid.width - rect.x - rect.width })
  const tiled = halls.map((hall) => hallTiles(hall, AISLE, RACK))
  const rooms = [...tiled, ...tiled.slice(2).map(mirrored)]

  const indoors = new Set(rooms.flatMap(cellsOf).map((cell) => indexOf(grid, cell)))
  const lasers = cellsOf({ x: 0, y: 0, width: width >> 1, height }).flatMap((cell) => {
    const { x, y } = hallTiles({ ...cell, width: 1, height: 1 }, AISLE, RACK)
    const gaps = [
      { x: x + AISLE, y, width: RACK, height: AISLE },
      { x, y: y + AISLE, width: AISLE, height: RACK },
    ]
    return gaps
      .filter(
        (rect) =>
          isGround(grid, rect.x, rect.y) && !indoors.has(indexOf(grid, rect)) && random.chance(GATED_SHARE),
      )
      .slice(0, 1)
      .flatMap((rect) => {
        const group = random.pick([0, 1] as const)
        return [beamOver(rect, group), beamOver(mirrored(rect), group)]
      })
  })
  return lasers.length >= 6 ? { ...grid, rooms, lasers } : null
}

/** Digs two tiles by two for each floor tile, `stride` apart, so that no passage is narrower. */
function widened(tiles: Tiles, stride: number): Grid {
  const grid = solidGrid((tiles.width - 1) * stride + 2, (tiles.height - 1) * stride + 2)
  for (const { x, y } of cellsOf({ x: 0, y: 0, width: tiles.width, height: tiles.height })) {
    if (tiles.data[y * tiles.width + x] !== TILE.ground) continue
    const corner = (y * grid.width + x) * stride
    for (const offset of [0, 1, grid.width, grid.width + 1]) grid.data[corner + offset] = TILE.ground
  }
  return grid
}

const CLEARINGS_APART = 10

/** A cave. Its rooms are the clearings in it. */
export const tunnels: MakeLayout = (random) => {
  const cave = generateCave({ width: 50, height: 38, seed: random.int(SEEDS), fill: 0.5 })
  const grid = widened(cave, 1)
  const clearings: Cell[] = []
  const cells = cellsOf({ x: 3, y: 3, width: grid.width - 6, height: grid.height - 6 })
  for (const cell of random.shuffle(cells.filter(({ x, y }) => isGround(grid, x, y)))) {
    if (clearings.some((other) => gap(cell, other) < CLEARINGS_APART)) continue
    if (cellsOf(around(cell, 2)).every(({ x, y }) => isGround(grid, x, y))) clearings.push(cell)
  }
  clearings.sort((a, b) => gap(a, cave.start) - gap(b, cave.start))
  return clearings.length >= 7 ? { ...grid, rooms: clearings.map((cell) => around(cell, 2)) } : null
}

/** Reading rooms, some behind coloured doors. */
export const archive: MakeLayout = (random) => {
  const dungeon = generateDungeon({
    width: 28,
    height: 16,
    loops: 0.6,
    seed: random.int(SEEDS),
    locks: DOOR_KEYS.length,
    roomSize: { min: 4, max: 5 },
  })
  const grid = widened(dungeon, 2)
  const doubled = ({ x, y }: Cell): Cell => ({ x: x * 2, y: y * 2 })
  for (const [index, lock] of dungeon.locks.entries()) {
    const { x, y } = doubled(lock.door)
    const isLevel = !isGround(grid, x - 1, y) && !isGround(grid, x + 2, y)
    if (!isLevel && (isGround(grid, x, y - 1) || isGround(grid, x, y + 2))) return null
    for (const cell of cellsOf({ x, y, width: isLevel ? 2 : 1, height: isLevel ? 1 : 2 })) {
      grid.data[indexOf(grid, cell)] = DOOR_TILES[DOOR_KEYS[index]]
    }
  }
  const fromStart = (room: Rect): number => gap(middleOf(room), dungeon.start)
  const rooms = [...dungeon.rooms]
    .sort((a, b) => fromStart(a) - fromStart(b))
    .map((room) => ({ ...doubled(room), width: room.width * 2, height: room.height * 2 }))
  return {
    ...grid,
    rooms,
    keys: dungeon.locks.map(({ key }, index) => ({ kind: DOOR_KEYS[index], cell: doubled(key) })),
  }
}
