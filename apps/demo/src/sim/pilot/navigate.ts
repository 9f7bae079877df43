import { SIDES, solve } from '@retro/seeded-maze'
import { gap, moved, type Point } from '../geometry.js'
import { cellAt, centreOf, DOORSTEPS, OUTWARD } from '../layout.js'
import type { Run } from '../run.js'
import { px } from '../units.js'

const BEYOND_THE_DOOR = px(40)

/** The doors that are open, as points just outside them. */
export function exits({ state }: Run): Point[] {
  return SIDES.filter((side) => side !== state.place.entry).map((side) =>
    moved(DOORSTEPS[side], OUTWARD[side], BEYOND_THE_DOOR),
  )
}

/** Where to head now, to reach whichever goal is the shortest walk away. */
export function waypoint({ layout }: Run, from: Point, goals: readonly Point[]): Point {
  let best = { length: Number.POSITIVE_INFINITY, next: from }
  for (const goal of goals) {
    const path = solve(layout.plan.maze, cellAt(from), cellAt(goal))
    if (!path) continue
    // Cells count first, so that the choice cannot flip back and forth along the way.
    const length = path.length * px(256) + gap(from, goal)
    if (length < best.length) best = { length, next: path.length > 1 ? centreOf(path[1]) : goal }
  }
  return best.next
}
