import type { Place } from '@retro/deadbolt'
import { berzerkRoom } from '@retro/seeded-maze'
import { FLOOR } from '../art/floor.js'
import { INK, type Shades } from '../colours.js'
import type { DrawContext } from '../draw-context.js'
import type { Area, Painter } from '../painter.js'
import { inset } from '../widgets/panel.js'

const SPARK_SPACING = 44
const BAR_SPACING = 6

/** Current runs along the walls, as a hint that they are not to be touched. */
function drawCurrent(paint: Painter, wall: Area, ticks: number, colour: number): void {
  const core = inset(wall, 1)
  const runsAcross = wall.width > wall.height
  const length = runsAcross ? core.width : core.height
  for (
    let along = (Math.floor(ticks / 2) + wall.x + wall.y) % SPARK_SPACING;
    along < length - 3;
    along += SPARK_SPACING
  ) {
    paint.fill(
      runsAcross ? { ...core, x: core.x + along, width: 3 } : { ...core, y: core.y + along, height: 3 },
      colour,
    )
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

export function drawWalls(
  { paint, ticks, reducedMotion }: DrawContext,
  place: Place,
  shades: Shades,
  shut: number,
): void {
  const { walls, doors } = berzerkRoom(place.x, place.y)
  paint.picture(FLOOR, FLOOR.width / 2, FLOOR.height / 2)
  for (const wall of walls) paint.fill(inset(wall, -1), shades.dark, 0.35)
  drawBars(paint, doors[place.entry], shut)
  // Edges first and cores second, so that walls that meet read as one.
  for (const wall of walls) paint.fill(wall, shades.dark)
  for (const wall of walls) paint.fill(inset(wall, 1), shades.main)
  for (const wall of walls) drawCurrent(paint, wall, reducedMotion ? 0 : ticks, shades.light)
}
