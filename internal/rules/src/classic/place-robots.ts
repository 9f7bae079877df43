import { BERZERK_CELLS, distances, type Maze, type Random, type Side } from '@retro/seeded-maze'
import { gap } from '../common/geometry.js'
import { ROBOT_KINDS, ROBOTS } from '../common/robot-kinds.js'
import { px } from '../common/units.js'
import type { Robot } from './actors.js'
import { difficultyAt } from './difficulty.js'
import { cellAt, centreOf, DOORSTEPS } from './layout.js'

/** From the doorstep to the centre of a cell: it rules out the cell by the door and all that touch it. */
const CLEARANCE = px(90)

function jitter(random: Random, pixels: number): number {
  return px(random.between(-pixels, pixels))
}

/** At most one robot a cell, far from the door and only where the players can get at it. */
export function placeRobots(maze: Maze, entry: Side, level: number, random: Random): Robot[] {
  const doorstep = DOORSTEPS[entry]
  const steps = distances(maze, cellAt(doorstep))
  const cells = BERZERK_CELLS.filter(
    (cell, index) => steps[index] >= 0 && gap(centreOf(cell), doorstep) > CLEARANCE,
  )

  const kinds = ROBOT_KINDS.flatMap((kind) => Array.from({ length: ROBOTS[kind].share(level) }, () => kind))
  const count = Math.min(cells.length, difficultyAt(level).robots + random.int(2))

  return random.sample(cells, count).map((cell, id) => {
    const centre = centreOf(cell)
    const home = { x: centre.x + jitter(random, 12), y: centre.y + jitter(random, 20) }
    return {
      x: home.x,
      y: home.y,
      home,
      id,
      kind: random.pick(kinds),
      axis: random.chance(0.5) ? 'x' : 'y',
      patience: random.between(20, 90),
      reload: random.int(60),
      walking: false,
    }
  })
}
