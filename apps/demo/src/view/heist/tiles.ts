import { DECOR, type Floor, TILE, TILE_PIXELS } from '@retro/deadbolt'
import { pick, scatter } from '../art/brush.js'
import { DARKNESS, GLOWS, SHADOWS } from '../art/light.js'
import { ARCS, BARREL, CRATE, DOORS, DUCT, LIVE_WALL, WRECKAGE } from '../art/obstacles.js'
import { RAMP } from '../art/palette.js'
import type { Picture } from '../art/picture.js'
import { tilesetOf } from '../art/tiles/index.js'
import { type Fixture, REPEAT, type Tileset } from '../art/tiles/tileset.js'
import { BESIDE, CAP, WALL_SHADOWS } from '../art/tiles/wall-edges.js'
import type { DrawContext } from '../draw-context.js'
import { looped, pulse } from '../motion.js'
import type { ReadOnly } from '../read-only.js'
import { eachTile, indexAt, type Scene, type Standing } from './scene.js'

const HALF = TILE_PIXELS / 2
/** Light falls this far from a lamp that is off the screen. */
const LAMP_REACH = 24
const FIXTURE_TICKS = 24
const ARC_TICKS = 4
const IN_SHADE = 0x7a7090
const ALL_ROUND = 255

const isWall = (tile: number): boolean => tile === TILE.wall || tile === TILE.spark || tile === TILE.vault

/** The `BESIDE` bits of the neighbours that are walls. */
function wallsBeside(floor: ReadOnly<Floor>, column: number, row: number): number {
  const bit = (dx: number, dy: number, side: number): number =>
    isWall(floor.data[indexAt(floor, column + dx, row + dy)]) ? side : 0
  const { n, e, s, w, ne, se, sw, nw } = BESIDE
  return (
    bit(0, -1, n) |
    bit(1, 0, e) |
    bit(0, 1, s) |
    bit(-1, 0, w) |
    bit(1, -1, ne) |
    bit(1, 1, se) |
    bit(-1, 1, sw) |
    bit(-1, -1, nw)
  )
}

/** A rug goes on under what stands or lies on it, which has taken its place in the decor. */
function isOnRug(floor: ReadOnly<Floor>, column: number, row: number): boolean {
  const carpet = (dx: number, dy: number): number =>
    Number(floor.decor[indexAt(floor, column + dx, row + dy)] === DECOR.carpet)
  if (carpet(0, 0)) return true
  const index = indexAt(floor, column, row)
  const isCovered =
    floor.data[index] === TILE.ground ? floor.decor[index] !== DECOR.none : !isWall(floor.data[index])
  return isCovered && carpet(-1, 0) + carpet(1, 0) + carpet(0, -1) + carpet(0, 1) >= 2
}

const patternIndex = (column: number, row: number): number =>
  (row & (REPEAT - 1)) * REPEAT + (column & (REPEAT - 1))

function drawGround(
  { paint }: DrawContext,
  floor: ReadOnly<Floor>,
  art: Tileset,
  column: number,
  row: number,
): void {
  const [x, y] = [column * TILE_PIXELS, row * TILE_PIXELS]
  const decor = floor.decor[indexAt(floor, column, row)]
  paint.tile(art.floors[patternIndex(column, row)], x, y)
  const rug = (dx: number, dy: number, side: number): number =>
    isOnRug(floor, column + dx, row + dy) ? side : 0
  if (isOnRug(floor, column, row))
    paint.tile(
      art.rugs[rug(0, -1, BESIDE.n) | rug(1, 0, BESIDE.e) | rug(0, 1, BESIDE.s) | rug(-1, 0, BESIDE.w)],
      x,
      y,
    )
  if (decor === DECOR.litter) paint.picture(pick(art.litter, scatter(column, row)), x + HALF, y + HALF + 1)
  else if (decor === DECOR.vent) paint.picture(pick(art.vents, scatter(column, row)), x + HALF, y + HALF + 1)
  else if (decor === DECOR.debris) paint.picture(WRECKAGE, x + HALF, y + HALF + 2)
  // A duct leads to the floor's other side.
  if (column <= 0 || column >= floor.width - 1) paint.picture(DUCT, x + HALF, y + HALF, { flip: column > 0 })

  const wall = (dx: number, dy: number): number =>
    Number(isWall(floor.data[indexAt(floor, column + dx, row + dy)]))
  const shadow = wall(0, -1) | (wall(-1, 0) << 1) | (wall(-1, -1) << 2)
  if (shadow > 0 && !art.crags) paint.tile(WALL_SHADOWS[shadow], x, y)
}

function fixtureAt(floor: ReadOnly<Floor>, art: Tileset, column: number, row: number): Fixture | undefined {
  const decor = floor.decor[indexAt(floor, column, row)]
  const luck = scatter(column, row, 1)
  if (decor === DECOR.sign) return pick(art.signs, luck)
  if (decor === DECOR.lamp) return pick(art.lamps, luck)
  const isInARow = (wallsBeside(floor, column, row) & (BESIDE.e | BESIDE.w)) !== 0
  return isInARow && luck < art.clutter ? pick(art.fixtures, luck / art.clutter) : undefined
}

function drawWall(
  { paint }: DrawContext,
  floor: ReadOnly<Floor>,
  art: Tileset,
  column: number,
  row: number,
): void {
  const [x, y] = [column * TILE_PIXELS, row * TILE_PIXELS]
  const walls = wallsBeside(floor, column, row)
  if (art.crags && walls !== ALL_ROUND) {
    paint.tile(art.floors[patternIndex(column, row)], x, y, IN_SHADE)
    return
  }
  paint.tile(art.tops[patternIndex(column, row)], x, y)
  if (!(walls & BESIDE.s)) paint.tile(art.faces[patternIndex(column, 0)], x, y + CAP)
  if (walls !== ALL_ROUND) paint.tile(art.edges[walls], x, y)
}

function drawFixture(
  context: DrawContext,
  { frames, light }: Fixture,
  x: number,
  y: number,
  tick: number,
): void {
  const frame = looped(frames, tick + x * 7, FIXTURE_TICKS, context.reducedFlashing)
  context.paint.tile(frame, x + (TILE_PIXELS - frame.width) / 2, y + 1)
  if (light === undefined) return
  context.paint.picture(GLOWS.medium, x + HALF, y + TILE_PIXELS + 2, { colour: light, alpha: 0.26 })
}

function drawLiveWall(context: DrawContext, x: number, y: number, tick: number): void {
  const { paint, reducedFlashing } = context
  const arc = pick(ARCS, scatter(x, y, reducedFlashing ? 0 : Math.floor(tick / ARC_TICKS)))
  paint.tile(LIVE_WALL, x, y)
  paint.picture(GLOWS.medium, x + HALF, y + HALF, {
    colour: RAMP.ice[3],
    alpha: 0.16 + pulse(context, tick + x + y, 14) * 0.14,
  })
  paint.picture(arc, x + HALF, y + HALF)
}

/** The ground and the walls, and then what hangs on the walls and lights the ground. */
export function drawTiles(context: DrawContext, scene: Scene): void {
  const { floor, tick } = scene.state
  const art = tilesetOf(floor)
  eachTile(scene, 0, (column, row) => {
    if (isWall(floor.data[indexAt(floor, column, row)])) drawWall(context, floor, art, column, row)
    else drawGround(context, floor, art, column, row)
  })
  eachTile(scene, LAMP_REACH, (column, row) => {
    const tile = floor.data[indexAt(floor, column, row)]
    if (art.crags && isWall(tile) && wallsBeside(floor, column, row) !== ALL_ROUND)
      context.paint.picture(
        pick(art.crags, scatter(column, row)),
        column * TILE_PIXELS + HALF,
        row * TILE_PIXELS + HALF - 2,
      )
  })
  eachTile(scene, LAMP_REACH, (column, row) => {
    const tile = floor.data[indexAt(floor, column, row)]
    if (tile === TILE.spark) drawLiveWall(context, column * TILE_PIXELS, row * TILE_PIXELS, tick)
    if (tile !== TILE.wall || floor.data[indexAt(floor, column, row + 1)] !== TILE.ground) return
    const fixture = fixtureAt(floor, art, column, row)
    if (fixture) drawFixture(context, fixture, column * TILE_PIXELS, row * TILE_PIXELS, tick)
  })
}

function obstacleAt(floor: ReadOnly<Floor>, column: number, row: number): Picture | undefined {
  const index = indexAt(floor, column, row)
  const { small, tall, wide } = tilesetOf(floor)
  switch (floor.data[index]) {
    case TILE.crate:
      return CRATE
    case TILE.barrel:
      return BARREL
    case TILE.redDoor:
      return DOORS['red-key']
    case TILE.blueDoor:
      return DOORS['blue-key']
    case TILE.prop: {
      const decor = floor.decor[index]
      if (decor === DECOR.wideRight) return undefined
      return pick(decor === DECOR.wideLeft ? wide : decor === DECOR.tall ? tall : small, scatter(column, row))
    }
    default:
      return undefined
  }
}

/** Crates, barrels, doors and furniture. */
export function obstacles({ paint }: DrawContext, scene: Scene): Standing[] {
  const standing: Standing[] = []
  eachTile(scene, TILE_PIXELS, (column, row) => {
    const picture = obstacleAt(scene.state.floor, column, row)
    if (!picture) return
    const isWide = picture.width > TILE_PIXELS * 1.5
    const [x, foot] = [column * TILE_PIXELS + (isWide ? TILE_PIXELS : HALF), (row + 1) * TILE_PIXELS]
    paint.picture(isWide ? SHADOWS.wide : SHADOWS.large, x + 1, foot - 2)
    standing.push({
      foot: foot - 2,
      draw: () => paint.tile(picture, x - picture.width / 2, foot - picture.height),
    })
  })
  return standing
}

/** Each piece lies between the centres of four tiles, so that the light's edge is soft. */
export function drawDarkness({ paint }: DrawContext, scene: Scene): void {
  const { floor } = scene.state
  const sight = (column: number, row: number): number => floor.sight[indexAt(floor, column, row)]
  eachTile({ ...scene, left: scene.left - HALF, top: scene.top - HALF }, 0, (column, row) => {
    const corners =
      sight(column, row) * 27 +
      sight(column + 1, row) * 9 +
      sight(column, row + 1) * 3 +
      sight(column + 1, row + 1)
    if (corners < DARKNESS.length - 1)
      paint.tile(DARKNESS[corners], column * TILE_PIXELS + HALF, row * TILE_PIXELS + HALF)
  })
}
