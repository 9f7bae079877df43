import { distances, type Random } from '@retro/seeded-maze'
import { difficultyAt } from '../difficulty.js'
import { gap } from '../geometry.js'
import { CELLS, cellAt, centreOf, DOORSTEPS } from '../layout.js'
import { ROBOT_KINDS } from '../robot-kinds.js'
import type { Run } from '../run.js'
import type { Robot } from '../state.js'
import { px } from '../units.js'

/** From the doorstep to the centre of a cell: it rules out the cell by the door and all that touch it. */
const CLEARANCE = px(90)

function jitter(random: Random, pixels: number): number {
  return px(random.between(-pixels, pixels))
}

/** At most one robot a cell, far from the door and only where the players can get at it. */
export function placeRobots({ state, layout, random }: Run, level: number): Robot[] {
  const doorstep = DOORSTEPS[state.place.entry]
  const steps = distances(layout.plan.maze, cellAt(doorstep))
  const cells = CELLS.filter((cell, index) => steps[index] >= 0 && gap(centreOf(cell), doorstep) > CLEARANCE)

  const { robots, mix } = difficultyAt(level)
  const kinds = ROBOT_KINDS.flatMap((kind) => Array.from({ length: mix[kind] }, () => kind))
  const count = Math.min(cells.length, robots + random.int(2))

  return random.sample(cells, count).map((cell, id) => {
    const centre = centreOf(cell)
    const home = { x: centre.x + jitter(random, 12), y: centre.y + jitter(random, 20) }
    return {
      ...home,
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
