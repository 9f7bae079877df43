import { DECOR, FIELD, type Floor, TILE, TILE_PIXELS } from '@retro/rules'
import { pick, scatter } from '../../art/brush.js'
import { DARKNESS, GLOWS, SHADOWS } from '../../art/light.js'
import { ARCS, BARREL, CRATE, DOORS, LIVE_WALL, WRECKAGE } from '../../art/obstacles.js'
import { RAMP } from '../../art/palette.js'
import type { Picture } from '../../art/picture.js'
import { tilesetOf } from '../../art/tiles/index.js'
import type { Fixture } from '../../art/tiles/tileset.js'
import type { DrawContext } from '../../render/draw-context.js'
import { looped, pulse } from '../../render/motion.js'
import type { ReadOnly } from '../../render/read-only.js'
import { PATCH_PIXELS, type Patch, patchAt } from './patches.js'
import { eachTile, indexAt, type Scene, type Standing } from './scene.js'

const HALF = TILE_PIXELS / 2
/** Light falls this far from a lamp that is off the screen. */
const LAMP_REACH = 22
const FIXTURE_TICKS = 24
const ARC_TICKS = 4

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
export function drawTiles(context: DrawContext, { state: { floor, tick }, left, top }: Scene): void {
  const { paint } = context
  const patches: Patch[] = []
  const first = (edge: number): number => Math.floor((edge - LAMP_REACH) / PATCH_PIXELS)
  for (let down = first(top); down * PATCH_PIXELS < top + FIELD.height + HALF; down++) {
    for (let across = first(left); across * PATCH_PIXELS < left + FIELD.width + LAMP_REACH; across++)
      patches.push(patchAt(floor, across, down))
  }
  for (const { tiles } of patches) for (const { thing, x, y } of tiles) paint.tile(thing, x, y)
  for (const { crags } of patches) for (const { thing, x, y } of crags) paint.tile(thing, x, y)
  for (const { fixtures } of patches) {
    for (const { thing, x, y } of fixtures) {
      if (thing === 'live-wall') drawLiveWall(context, x, y, tick)
      else drawFixture(context, thing, x, y, tick)
    }
  }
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

/** Crates, barrels, doors and furniture. Their shadows, and what is left of broken ones, are drawn at once. */
export function obstacles({ paint }: DrawContext, scene: Scene): Standing[] {
  const { floor } = scene.state
  const standing: Standing[] = []
  eachTile(scene, TILE_PIXELS, (column, row) => {
    const index = indexAt(floor, column, row)
    if (floor.decor[index] === DECOR.debris)
      paint.tile(WRECKAGE, column * TILE_PIXELS + 1, row * TILE_PIXELS + 5)
    const picture = floor.data[index] !== TILE.ground && obstacleAt(floor, column, row)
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
