import type { Heading, Point } from '../../common/geometry.js'
import { px } from '../../common/units.js'
import { type Grid, hasRoom, slide } from '../floors/grid.js'
import { whole } from '../vectors.js'

/** A corner that is in the way by up to this much is walked round. */
const NUDGE_REACH = px(9)
const NUDGE_STEP = px(1.5)

/** The side, -1 or 1, on which a blocked step would pass, or 0. */
function wayRound(grid: Grid, { x, y }: Point, { dx, dy }: Heading, speed: number): number {
  for (let aside = NUDGE_STEP; aside <= NUDGE_REACH; aside += NUDGE_STEP) {
    for (const side of [-1, 1]) {
      if (
        hasRoom(
          grid,
          x + dx * speed + Math.abs(dy) * side * aside,
          y + dy * speed + Math.abs(dx) * side * aside,
        )
      )
        return side
    }
  }
  return 0
}

/** One tick of a player's walk: as fast in any direction, along walls at full speed, and round corners. */
export function walk(grid: Grid, body: Point, heading: Heading, speed: number): void {
  const { dx, dy } = heading
  const { x, y } = body
  if (dx !== 0 && dy !== 0) {
    const step = whole(speed * Math.SQRT1_2)
    slide(grid, body, dx * step, dy * step)
    slide(grid, body, body.y === y ? dx * (speed - step) : 0, body.x === x ? dy * (speed - step) : 0)
    return
  }
  slide(grid, body, dx * speed, dy * speed)
  if (body.x !== x || body.y !== y || (dx === 0 && dy === 0)) return
  const aside = wayRound(grid, body, heading, speed) * speed
  slide(grid, body, Math.abs(dy) * aside, Math.abs(dx) * aside)
}
