import { type Difficulty, difficultyAt } from '../difficulty.js'
import { gap, lineOfFire, nearest, type Point, type Reach, touches, touchesAny } from '../geometry.js'
import { TRAITS } from '../robot-kinds.js'
import type { Run } from '../run.js'
import { ROBOT_REACH, type Robot } from '../state.js'
import { px } from '../units.js'
import { playersOnField } from './players.js'
import { shotsInAir } from './shots.js'

const AIM_SLACK = px(6)
/** A drone this close to a player stops looking where it is going. */
const LURE_RANGE = px(44)
const PERSONAL_SPACE: Reach = { x: ROBOT_REACH.x + px(2), y: ROBOT_REACH.y + px(2) }
/** Robots gain a subpixel a tick for each that is missing from this many. */
const CROWD = 4

function isBlocked({ layout, state }: Run, robot: Robot, next: Point): boolean {
  return (
    touchesAny(layout.solids, next, PERSONAL_SPACE) ||
    state.room.robots.some((other) => other !== robot && touches(next, PERSONAL_SPACE, other, ROBOT_REACH))
  )
}

function chase(run: Run, robot: Robot, target: Point, speed: number): void {
  const { axis } = robot
  const next = { x: robot.x, y: robot.y }
  next[axis] += Math.max(-speed, Math.min(speed, target[axis] - robot[axis]))

  const isLured = robot.kind === 'drone' && gap(robot, target) < LURE_RANGE
  robot.walking = next[axis] !== robot[axis] && (isLured || !isBlocked(run, robot, next))
  if (robot.walking) robot[axis] = next[axis]

  robot.patience--
  if (robot.patience <= 0) robot.patience = run.random.between(40, 120)
  else if (robot.walking) return
  robot.axis = axis === 'x' ? 'y' : 'x'
}

function shoot(run: Run, robot: Robot, target: Point, { reload }: Difficulty): void {
  const { room } = run.state
  const { allowance, shotSpeed } = TRAITS[robot.kind]
  if (robot.reload > 0) robot.reload--
  if (robot.reload > 0 || shotsInAir(room, 'robot', robot.id) >= allowance) return

  const heading = lineOfFire(robot, target, AIM_SLACK)
  if (!heading) return
  room.shots.push({ x: robot.x, y: robot.y, heading, speed: shotSpeed, side: 'robot', owner: robot.id })
  robot.reload = Math.ceil((reload + run.random.int(reload)) / allowance)
  run.emit({ type: 'robot-fired', kind: robot.kind })
}

export function stepRobots(run: Run): void {
  const { robots, robotsAwake, robotsMayFire, level } = run.state.room
  const targets = robotsAwake ? playersOnField(run) : []
  const difficulty = difficultyAt(level)
  const speed = difficulty.robotSpeed + Math.max(0, CROWD - robots.length)

  for (const robot of robots) {
    const target = nearest(robot, targets)
    if (!target) {
      robot.walking = false
      continue
    }
    chase(run, robot, target, speed)
    if (robotsMayFire) shoot(run, robot, target, difficulty)
  }
}
