import { canSee } from '@retro/seeded-maze'
import type { Heading, Point } from '../../common/geometry.js'
import { cellOf } from '../floors/grid.js'
import { alignment } from '../vectors.js'
import { isInView } from './camera.js'
import type { Fight } from './fight.js'

/** The nearest thing within a cone that is worth shooting, unless it is hidden. */
export function targetAhead(
  { state, nearby }: Fight,
  from: Point,
  heading: Heading,
  cone: number,
  but = -1,
): Point | undefined {
  const { x, y } = from
  const { boss, floor } = state
  let best: Point | undefined
  let least = Number.POSITIVE_INFINITY
  for (const robot of nearby) {
    const across = robot.x - x
    const down = robot.y - y
    const away = across * across + down * down
    if (away >= least || robot.health <= 0 || robot.id === but || alignment(heading, across, down) < cone)
      continue
    best = robot
    least = away
  }
  if (best && isInView(state, best) && canSee(floor, cellOf(from), cellOf(best))) return best
  return boss && alignment(heading, boss.x - x, boss.y - y) >= cone ? boss : undefined
}
