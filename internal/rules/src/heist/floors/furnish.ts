import type { Cell, Rect } from '@retro/seeded-maze'
import { FLOORS, type Furniture } from '../content/floors.js'
import type { PickupKind } from '../content/pickups.js'
import { difficultyOn } from '../difficulty.js'
import { DECOR, TILE } from './floor.js'
import { cellsOf, indexOf, isGround, tileIn } from './grid.js'
import { innerCells, isFree, type Site } from './site.js'

/** Each piece's tile, and its decor from west to east. */
const PIECES: Record<Furniture, { tile: number; decor: number[] }> = {
  small: { tile: TILE.prop, decor: [DECOR.small] },
  tall: { tile: TILE.prop, decor: [DECOR.tall] },
  wide: { tile: TILE.prop, decor: [DECOR.wideLeft, DECOR.wideRight] },
  crate: { tile: TILE.crate, decor: [DECOR.none] },
  barrel: { tile: TILE.barrel, decor: [DECOR.none] },
}

const STASHES: [PickupKind | null, number][] = [
  [null, 4],
  ['coin', 4],
  ['gem', 1],
]
const SPARK_LENGTH = 3

/** Whether a piece one tile deep would neither cut a way through nor narrow one to a single tile. */
function leavesRoom({ floor }: Site, { x, y }: Cell, width: number): boolean {
  const columns = Array.from({ length: width + 2 }, (_, step) => x - 1 + step)
  const ring = [
    ...columns.map((column) => ({ x: column, y: y - 1 })),
    { x: x + width, y },
    ...columns.reverse().map((column) => ({ x: column, y: y + 1 })),
    { x: x - 1, y },
  ]
  const open = ring.map((cell) => isGround(floor, cell.x, cell.y))
  const stretches = open.filter((isOpen, at) => isOpen && !open.at(at - 1)).length
  const isWide = (cell: Cell): boolean =>
    isGround(floor, cell.x + Number(cell.x >= x + width) - Number(cell.x < x), 2 * cell.y - y)
  return stretches <= 1 && ring.every((cell, at) => !open[at] || isWide(cell))
}

/** Puts a piece down if it fits, and returns whether it did. */
function place(site: Site, piece: Furniture, at: Cell): boolean {
  const { floor, random } = site
  const { tile, decor } = PIECES[piece]
  const cells = cellsOf({ ...at, width: decor.length, height: 1 })
  if (!cells.every((cell) => isFree(site, cell)) || !leavesRoom(site, at, cells.length)) return false
  for (const [part, cell] of cells.entries()) {
    floor.data[indexOf(floor, cell)] = tile
    floor.decor[indexOf(floor, cell)] = decor[part]
  }
  const stash = piece === 'crate' && random.weighted(STASHES)
  if (stash) floor.stashes[indexOf(floor, at)] = stash
  return true
}

/** Pieces come in mirrored pairs, which is what makes a room look arranged. */
function furnishRoom(site: Site, { x, y, width, height }: Rect): void {
  const { floor, random } = site
  const { cover, lining } = FLOORS[floor.kind]
  const pair = (piece: Furniture, inset: number, row: number, needsWall = false): void => {
    for (const column of [x + inset, x + width - inset - PIECES[piece].decor.length]) {
      if (!needsWall || !isGround(floor, column, row - 1)) place(site, piece, { x: column, y: row })
    }
  }
  const piece = random.pick(cover)
  for (const row of height >= 8 ? [y + 2, y + height - 3] : [y + (height >> 1)]) pair(piece, 2, row)
  pair(random.pick(['small', 'tall']), 0, y, true)
  const lined = random.pick(lining)
  for (const inset of [1, 3, 4]) pair(lined, inset, y, true)
  pair(random.pick(['small', 'crate', 'barrel']), 0, y + height - 1)
}

/** Crates and barrels, in twos and threes against the walls. */
function strewClutter(site: Site, cells: Cell[]): void {
  const { floor, random } = site
  let left = FLOORS[floor.kind].clutter
  for (const { x, y } of cells) {
    if (left <= 0) return
    if (!isGround(floor, x, y) || ![y - 1, y + 1].some((row) => tileIn(floor, x, row) === TILE.wall)) continue
    if (!place(site, random.chance(0.3) ? 'barrel' : 'crate', { x, y })) continue
    left -= 1 + Number(random.chance(0.6) && place(site, 'crate', { x: x + 1, y }))
  }
}

/** Only walls that face the camera spark, and only with room to pass. */
function wireSparks(site: Site, cells: Cell[]): void {
  const { floor, number } = site
  let left = FLOORS[floor.kind].sparks + 2 * Math.min(3, difficultyOn(number).lap)
  for (const { x, y } of cells) {
    if (left === 0) return
    if (isGround(floor, x, y)) continue
    const wall = cellsOf({ x, y, width: SPARK_LENGTH, height: 1 })
    const before = cellsOf({ x, y: y + 1, width: SPARK_LENGTH, height: 3 })
    const isPlain = (cell: Cell): boolean =>
      tileIn(floor, cell.x, y) === TILE.wall && !isGround(floor, cell.x, y - 1)
    if (!wall.every(isPlain) || !before.every((cell) => isFree(site, cell))) continue
    for (const cell of wall) floor.data[indexOf(floor, cell)] = TILE.spark
    left--
  }
}

function dress({ floor, random }: Site, cells: Cell[]): void {
  const { data, decor, width } = floor
  for (const room of floor.dark ? [] : floor.rooms) {
    for (const cell of cellsOf(room))
      decor[indexOf(floor, cell)] ||= isGround(floor, cell.x, cell.y) ? DECOR.carpet : DECOR.none
  }
  for (const cell of cells) {
    const at = indexOf(floor, cell)
    if (data[at] !== TILE.ground) continue
    if (!decor[at] && random.chance(0.07)) decor[at] = random.pick([DECOR.litter, DECOR.vent])
    if (data[at - width] === TILE.wall && cell.x % 4 === 2)
      decor[at - width] = random.pick([DECOR.sign, DECOR.lamp, DECOR.none])
  }
}

/** Adds cover, clutter, live walls and decoration. Whatever could be walked to still can, with nothing broken. */
export function furnish(site: Site): void {
  const cells = site.random.shuffle(innerCells(site.floor))
  for (const room of site.floor.rooms) furnishRoom(site, room)
  strewClutter(site, cells)
  wireSparks(site, cells)
  dress(site, cells)
}
