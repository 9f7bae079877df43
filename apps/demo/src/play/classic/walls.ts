import type { Place } from '@retro/rules'
import { berzerkRoom } from '@retro/seeded-maze'
import { INK, type Shades } from '../../art/colours.js'
import { GLOWS } from '../../art/light.js'
import { mix, OUTLINE, RAMP } from '../../art/palette.js'
import { STEEL_DECK } from '../../art/steel-deck.js'
import type { DrawContext } from '../../render/draw-context.js'
import type { Area, Painter } from '../../render/painter.js'
import { inset } from '../../render/panel.js'

const SPARK_SPACING = 44
const BAR_SPACING = 6
/** As thick as a wall. */
const PYLON = 4

/** Current runs along the walls, as a hint that they are not to be touched. */
function drawCurrent(paint: Painter, wall: Area, ticks: number, { main, light }: Shades): void {
  const core = inset(wall, 1)
  const runsAcross = wall.width > wall.height
  const length = runsAcross ? core.width : core.height
  for (
    let along = (Math.floor(ticks / 2) + wall.x + wall.y) % SPARK_SPACING;
    along < length - 3;
    along += SPARK_SPACING
  ) {
    const spark = runsAcross
      ? { ...core, x: core.x + along, width: 3 }
      : { ...core, y: core.y + along, height: 3 }
    paint.picture(GLOWS.small, spark.x + 1, spark.y + 1, { colour: main, alpha: 0.45 })
    paint.fill(spark, light)
  }
}

/** `shut` is from 0 to 1: the bars slide in from both jambs. */
function drawBars(paint: Painter, door: Area, shut: number): void {
  const runsAcross = door.width > door.height
  const length = runsAcross ? door.width : door.height
  for (let along = 0; along < length; along += BAR_SPACING) {
    const size = Math.min(BAR_SPACING, length - along)
    if (Math.min(along, length - along - size) >= (shut * length) / 2) continue
    const link = runsAcross
      ? { ...door, x: door.x + along, width: size }
      : { ...door, y: door.y + along, height: size }
    paint.fill(link, INK.rust)
    paint.fill(inset(link, 1), INK.gold)
  }
}

function drawPylon(paint: Painter, x: number, y: number, core: number): void {
  paint.rect(x, y, PYLON, PYLON, RAMP.steel[3])
  paint.rect(x, y, PYLON - 1, PYLON - 1, RAMP.steel[5])
  paint.rect(x + 1, y + 1, PYLON - 2, PYLON - 2, core)
}

export function drawWalls(
  { paint, ticks, reducedMotion }: DrawContext,
  place: Place,
  shades: Shades,
  shut: number,
): void {
  const { walls, doors } = berzerkRoom(place.x, place.y)
  const { deep, dark, main, light } = shades
  paint.tile(STEEL_DECK, 0, 0, mix(dark, RAMP.steel[3], 0.72))
  for (const wall of walls) paint.fill({ ...wall, x: wall.x + 2, y: wall.y + 4 }, OUTLINE, 0.4)
  for (const spill of [5, 2]) for (const wall of walls) paint.fill(inset(wall, -spill), main, 0.08)
  drawBars(paint, doors[place.entry], shut)
  // Layer by layer, so that walls that meet read as one.
  for (const wall of walls) paint.fill(inset(wall, -1), OUTLINE, 0.7)
  for (const wall of walls) paint.fill(wall, dark)
  for (const { x, y, width, height } of walls) paint.rect(x, y, width - 1, height - 1, mix(main, light, 0.4))
  for (const wall of walls) paint.fill(inset(wall, 1), main)
  for (const wall of walls) drawCurrent(paint, wall, reducedMotion ? 0 : ticks, shades)
  for (const { x, y, width, height } of walls) {
    drawPylon(paint, x, y, deep)
    drawPylon(paint, x + width - PYLON, y + height - PYLON, deep)
  }
}
