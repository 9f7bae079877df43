import { atan2 } from '@retro/replay'
import { aimOf, type Input, SHOT_SPEED } from './rules/game.js'
import type { State } from './rules/state.js'

/** Shoots ahead of the rock that will soon be nearest, and flies after it when it is far. */
export function autopilot({ pilot, rocks }: State): Input {
  let target = { x: 1, y: 0, gap: Number.POSITIVE_INFINITY }
  for (const rock of rocks) {
    const x = rock.x - pilot.x
    const y = rock.y - pilot.y
    const gap = length(x + (rock.vx - pilot.vx) * 12, y + (rock.vy - pilot.vy) * 12) - rock.radius
    if (gap >= target.gap) continue
    const flight = length(x, y) / SHOT_SPEED
    target = { x: x + rock.vx * flight, y: y + rock.vy * flight, gap }
  }
  return { aim: aimOf(atan2(target.y, target.x)), thrust: target.gap > 260, fire: true }
}

const length = (x: number, y: number): number => Math.sqrt(x * x + y * y)
