import type { Random } from '@retro/seeded-maze'
import { clamp, gap, lineOfFire, nearest, type Point, type Reach, touchesAny } from '../common/geometry.js'
import { ROBOTS } from '../common/robot-kinds.js'
import { px } from '../common/units.js'
import { ROBOT_REACH, type Robot } from './actors.js'
import type { Arena, Surroundings } from './arena.js'
import { touchesRobot } from './collisions.js'
import { difficultyAt } from './difficulty.js'
import { playersOnField } from './players.js'
import { shotsInAir } from './shots.js'
import type { Room } from './state.js'

const AIM_SLACK = px(6)
const PERSONAL_SPACE: Reach = { x: ROBOT_REACH.x + px(2), y: ROBOT_REACH.y + px(2) }
/** Robots gain a subpixel a tick for each that is missing from this many. */
const CROWD = 4

function isBlocked({ actors, solids }: Surroundings, robot: Robot, next: Point): boolean {
  return touchesAny(solids, next, PERSONAL_SPACE) || touchesRobot(actors.robots, next, PERSONAL_SPACE, robot)
}

function chase(arena: Surroundings, robot: Robot, target: Point, speed: number, random: Random): void {
  const { axis } = robot
  const dx = axis === 'x' ? clamp(target.x - robot.x, -speed, speed) : 0
  const dy = axis === 'y' ? clamp(target.y - robot.y, -speed, speed) : 0
  const next = { x: robot.x + dx, y: robot.y + dy }

  const isLured = gap(robot, target) < ROBOTS[robot.kind].lureRange
  robot.walking = (dx !== 0 || dy !== 0) && (isLured || !isBlocked(arena, robot, next))
  if (robot.walking) {
    robot.x = next.x
    robot.y = next.y
  }

  robot.patience--
  if (robot.patience <= 0) robot.patience = random.between(40, 120)
  else if (robot.walking) return
  robot.axis = axis === 'x' ? 'y' : 'x'
}

function shoot(
  { actors: { shots }, emit }: Arena,
  robot: Robot,
  target: Point,
  reload: number,
  random: Random,
): void {
  const { maxShots, shotSpeed } = ROBOTS[robot.kind]
  if (robot.reload > 0) robot.reload--
  if (robot.reload > 0 || shotsInAir(shots, 'robot', robot.id) >= maxShots) return

  const heading = lineOfFire(robot, target, AIM_SLACK)
  if (!heading) return
  shots.push({ x: robot.x, y: robot.y, heading, speed: shotSpeed, side: 'robot', owner: robot.id })
  robot.reload = Math.ceil((reload + random.int(reload)) / maxShots)
  emit({ type: 'robot-fired', kind: robot.kind })
}

export function stepRobots(arena: Arena, room: Room, random: Random): void {
  const { robots, robotsAwake, robotsMayFire, level } = room
  const targets = robotsAwake ? playersOnField(arena) : []
  const difficulty = difficultyAt(level)
  const speed = difficulty.robotSpeed + Math.max(0, CROWD - robots.length)

  for (const robot of robots) {
    const target = nearest(robot, targets)
    if (!target) {
      robot.walking = false
      continue
    }
    chase(arena, robot, target, speed, random)
    if (robotsMayFire) shoot(arena, robot, target, difficulty.reload, random)
  }
}
