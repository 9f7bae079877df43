import { type Maze, SIDES, type Side, solve } from '@retro/seeded-maze'
import { cellAt, centreOf, DOORSTEPS, OUTWARD } from '../classic/layout.js'
import { gap, moved, type Point } from '../common/geometry.js'
import { px } from '../common/units.js'

const BEYOND_THE_DOOR = px(40)

/** The doors that are open, as points just outside them. */
export function exits(entry: Side): Point[] {
  return SIDES.filter((side) => side !== entry).map((side) =>
    moved(DOORSTEPS[side], OUTWARD[side], BEYOND_THE_DOOR),
  )
}

/** Where to head now, to reach whichever goal is the shortest walk away. */
export function waypoint(maze: Maze, from: Point, goals: readonly Point[]): Point {
  let best = { length: Number.POSITIVE_INFINITY, next: from }
  for (const goal of goals) {
    const path = solve(maze, cellAt(from), cellAt(goal))
    if (!path) continue
    // Cells count first, so that the choice cannot flip back and forth along the way.
    const length = path.length * px(256) + gap(from, goal)
    if (length < best.length) best = { length, next: path.length > 1 ? centreOf(path[1]) : goal }
  }
  return best.next
}
