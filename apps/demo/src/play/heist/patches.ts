import { DECOR, type Floor, TILE, TILE_PIXELS } from '@retro/rules'
import { pick, scatter } from '../../art/brush.js'
import { DUCTS } from '../../art/obstacles.js'
import type { Picture } from '../../art/picture.js'
import { tilesetOf } from '../../art/tiles/index.js'
import { type Fixture, REPEAT } from '../../art/tiles/tileset.js'
import { BESIDE, CAP, WALL_SHADOWS } from '../../art/tiles/wall-edges.js'
import type { ReadOnly } from '../../render/read-only.js'
import { indexAt } from './scene.js'

export const PATCH_PIXELS = REPEAT * TILE_PIXELS
const ALL_ROUND = 255

type Plan = ReadOnly<Floor>

/** By its top left corner, in the floor's pixels. */
interface Placed<Thing> {
  thing: Thing
  x: number
  y: number
}

/** What never changes in a square of tiles, layer by layer. */
export interface Patch {
  tiles: Placed<Picture>[]
  crags: Placed<Picture>[]
  fixtures: Placed<Fixture | 'live-wall'>[]
}

function isWall(floor: Plan, column: number, row: number): boolean {
  const tile = floor.data[indexAt(floor, column, row)]
  return tile === TILE.wall || tile === TILE.spark || tile === TILE.vault
}

/** The `BESIDE` bits of the neighbours that pass a test. */
function beside(floor: Plan, column: number, row: number, test: typeof isWall): number {
  const { n, e, s, w, ne, se, sw, nw } = BESIDE
  const passes = (bit: number, index: number): boolean =>
    bit > 0 && test(floor, column + (index % 3) - 1, row + Math.floor(index / 3) - 1)
  return [nw, n, ne, w, 0, e, sw, s, se].filter(passes).reduce((bits, bit) => bits | bit, 0)
}

/** A rug goes on under what stands or lies on it, which has taken its place in the decor. */
function isOnRug(floor: Plan, column: number, row: number): boolean {
  const isCarpet = (x: number, y: number): boolean => floor.decor[indexAt(floor, x, y)] === DECOR.carpet
  const isCovered = (x: number, y: number): boolean => {
    const index = indexAt(floor, x, y)
    return floor.data[index] === TILE.ground ? floor.decor[index] !== DECOR.none : !isWall(floor, x, y)
  }
  const leadsToCarpet = (dx: number, dy: number): number => {
    for (let step = 0; step <= REPEAT && isCovered(column + dx * step, row + dy * step); step++)
      if (isCarpet(column + dx * step, row + dy * step)) return 1
    return 0
  }
  return leadsToCarpet(-1, 0) + leadsToCarpet(1, 0) + leadsToCarpet(0, -1) + leadsToCarpet(0, 1) >= 2
}

function centredOn(thing: Picture, column: number, row: number, drop = 0): Placed<Picture> {
  return {
    thing,
    x: column * TILE_PIXELS + ((TILE_PIXELS - thing.width) >> 1),
    y: row * TILE_PIXELS + ((TILE_PIXELS - thing.height) >> 1) + drop,
  }
}

function layGround({ tiles }: Patch, floor: Plan, column: number, row: number): void {
  const art = tilesetOf(floor)
  const decor = floor.decor[indexAt(floor, column, row)]
  const walls = beside(floor, column, row, isWall)
  const shadow =
    Number((walls & BESIDE.n) > 0) + 2 * Number((walls & BESIDE.w) > 0) + 4 * Number((walls & BESIDE.nw) > 0)
  const layers = [
    isOnRug(floor, column, row) && art.rugs[beside(floor, column, row, isOnRug) % art.rugs.length],
    decor === DECOR.litter && pick(art.litter, scatter(column, row)),
    decor === DECOR.vent && pick(art.vents, scatter(column, row)),
    column <= 0 && DUCTS.west,
    column >= floor.width - 1 && DUCTS.east,
    shadow > 0 && !art.crags && WALL_SHADOWS[shadow],
  ]
  for (const layer of layers) if (layer) tiles.push(centredOn(layer, column, row))
}

function fixtureAt(floor: Plan, column: number, row: number, walls: number): Fixture | 'live-wall' | false {
  const { signs, lamps, fixtures, clutter } = tilesetOf(floor)
  const index = indexAt(floor, column, row)
  const luck = scatter(column, row, 1)
  if (floor.data[index] === TILE.spark) return 'live-wall'
  if (floor.data[index] === TILE.vault || walls & BESIDE.s) return false
  if (floor.decor[index] === DECOR.sign) return pick(signs, luck)
  if (floor.decor[index] === DECOR.lamp) return pick(lamps, luck)
  const isInARow = (walls & (BESIDE.e | BESIDE.w)) > 0
  return isInARow && luck < clutter && pick(fixtures, luck / clutter)
}

function layWall(patch: Patch, floor: Plan, column: number, row: number): void {
  const { crags, tops, faces, edges } = tilesetOf(floor)
  const walls = beside(floor, column, row, isWall)
  const [x, y] = [column * TILE_PIXELS, row * TILE_PIXELS]
  const [across, down] = [column & (REPEAT - 1), row & (REPEAT - 1)]
  const fixture = fixtureAt(floor, column, row, walls)
  if (fixture) patch.fixtures.push({ thing: fixture, x, y })
  if (crags && walls !== ALL_ROUND) {
    patch.crags.push(centredOn(pick(crags, scatter(column, row)), column, row, -2))
    return
  }
  patch.tiles.push({ thing: tops[down * REPEAT + across], x, y })
  if (!(walls & BESIDE.s)) patch.tiles.push({ thing: faces[across], x, y: y + CAP })
  if (walls !== ALL_ROUND) patch.tiles.push({ thing: edges[walls], x, y })
}

function lay(floor: Plan, across: number, down: number): Patch {
  const ground = { thing: tilesetOf(floor).ground, x: across * PATCH_PIXELS, y: down * PATCH_PIXELS }
  const patch: Patch = { tiles: [ground], crags: [], fixtures: [] }
  for (let row = down * REPEAT; row < (down + 1) * REPEAT; row++) {
    for (let column = across * REPEAT; column < (across + 1) * REPEAT; column++) {
      if (isWall(floor, column, row)) layWall(patch, floor, column, row)
      else layGround(patch, floor, column, row)
    }
  }
  return patch
}

/** Only a saving: a patch follows from its floor, and is forgotten with it. */
const laid = new WeakMap<Plan, Map<number, Patch>>()

/** `across` and `down` count patches, and may be a little off the floor. */
export function patchAt(floor: Plan, across: number, down: number): Patch {
  const patches = laid.get(floor) ?? new Map<number, Patch>()
  const key = down * floor.width + across
  let patch = patches.get(key)
  if (!patch) {
    patch = lay(floor, across, down)
    laid.set(floor, patches.set(key, patch))
  }
  return patch
}
