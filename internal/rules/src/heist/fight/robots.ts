import { canSee } from '@retro/seeded-maze'
import { gap, type Point } from '../../common/geometry.js'
import { px } from '../../common/units.js'
import { HEIST_ROBOTS, type HeistRobotKind } from '../content/robots.js'
import { difficultyOn } from '../difficulty.js'
import { cellOf, slide } from '../floors/grid.js'
import { type HeistRobot, type HeistState, NEVER, type RobotPose } from '../state.js'
import { AIM_LENGTH, distance, headingOf, placeOf, scaled, TURN, toward, turned, whole } from '../vectors.js'
import { passesMultiple, trackQuarry } from './attacks.js'
import { isInView, isOnScreen } from './camera.js'
import type { Fight } from './fight.js'
import { HURT_REACH, hitPlayer } from './hit-player.js'
import { quarryOf } from './on-field.js'
import { fireAtPlayers } from './shots.js'

const TOUCH = HURT_REACH + px(5)
const ELBOW_ROOM = px(15)
/** A sleeper looks round this often, in ticks. */
const GLANCE_TICKS = 8
const VOLLEY_TICKS = 9
export const FAN_APART = 3

export function addRobot(state: HeistState, kind: HeistRobotKind, { x, y }: Point, pack: number): HeistRobot {
  const health = Math.floor(HEIST_ROBOTS[kind].health * difficultyOn(state.wave).toughness)
  const robot: HeistRobot = {
    id: state.nextRobotId++,
    kind,
    pack,
    x,
    y,
    pose: 'asleep',
    facing: { dx: 0, dy: 1 },
    velocity: { x: 0, y: 0 },
    aim: { x: 0, y: AIM_LENGTH },
    windUp: 0,
    timer: 0,
    reload: 0,
    health,
    maxHealth: health,
    hurtAt: NEVER,
    summoned: false,
  }
  state.robots.push(robot)
  return robot
}

export function setPose(robot: HeistRobot, pose: RobotPose, ticks: number): void {
  robot.pose = pose
  robot.timer = ticks
  robot.windUp = 0
}

/** Until it has woken, it is harmless. */
export function rouse({ whims }: Fight, robot: HeistRobot): void {
  setPose(robot, 'waking', whims.between(20, 34))
  robot.reload = whims.int(30)
}

export function wakePack(fight: Fight, robot: HeistRobot): void {
  if (robot.pose !== 'asleep') return
  fight.emit({ type: 'robot-woke', at: placeOf(robot), kind: robot.kind })
  for (const mate of fight.state.robots)
    if (mate.pack === robot.pack && mate.pose === 'asleep') rouse(fight, mate)
}

function sees({ floor }: HeistState, robot: HeistRobot, quarry: Point): boolean {
  return canSee(floor, cellOf(robot), cellOf(quarry))
}

/** Where a robot wants to go, as a vector of any length, or null to stand. */
function courseOf({ state, survey, whims }: Fight, robot: HeistRobot, quarry: Point): Point | null {
  const { gait, range } = HEIST_ROBOTS[robot.kind]
  if (gait === 'fixed') return null
  if (gait === 'hunt') {
    return toward(robot, gap(robot, quarry) < px(24) ? quarry : survey.wayToPlayers(state, robot), AIM_LENGTH)
  }
  const straight = toward(robot, quarry, AIM_LENGTH)
  const away = distance(robot, quarry)
  if (gait === 'drift' || away > range * 0.8) return turned(straight, whims.between(-7, 7))
  if (away < range * 0.45) return turned(straight, TURN / 2 + whims.between(-8, 8))
  return whims.chance(0.3) ? null : turned(straight, robot.id % 2 === 0 ? TURN / 4 : -TURN / 4)
}

/** A shield swings round by an eighth of a turn at a time, so it can be outflanked. */
function face(robot: HeistRobot, quarry: Point): void {
  const { dx, dy } = robot.facing
  const wanted = headingOf(quarry.x - robot.x, quarry.y - robot.y)
  if ((wanted.dx === dx && wanted.dy === dy) || (wanted.dx === 0 && wanted.dy === 0)) return
  const swung = turned(scaled(dx, dy, AIM_LENGTH), dx * wanted.dy - dy * wanted.dx < 0 ? -TURN / 8 : TURN / 8)
  robot.facing = HEIST_ROBOTS[robot.kind].shielded ? headingOf(swung.x, swung.y) : wanted
}

/** Starts an attack if it can, and otherwise picks a course for the next few ticks. */
function think(fight: Fight, robot: HeistRobot): void {
  const { state, whims } = fight
  const { range, windUp, speed } = HEIST_ROBOTS[robot.kind]
  const quarry = quarryOf(state, robot)
  setPose(robot, 'stand', whims.between(10, 18))
  if (!quarry) return
  face(robot, quarry)
  if (
    robot.reload <= 0 &&
    distance(robot, quarry) < range &&
    isInView(state, robot) &&
    sees(state, robot, quarry)
  ) {
    setPose(robot, 'wind-up', windUp)
    trackQuarry(state, robot, windUp)
    fight.emit({ type: 'robot-wound-up', at: placeOf(robot), kind: robot.kind })
    return
  }
  const course = courseOf(fight, robot, quarry)
  if (!course) return
  const crowder = fight.nearby.find((other) => other !== robot && gap(robot, other) < ELBOW_ROOM)
  const aside = crowder ? toward(crowder, robot, AIM_LENGTH) : { x: 0, y: 0 }
  robot.pose = 'walk'
  robot.velocity = scaled(course.x + aside.x, course.y + aside.y, speed)
}

function rest({ whims }: Fight, robot: HeistRobot): void {
  const half = HEIST_ROBOTS[robot.kind].rest / 2
  setPose(robot, 'rest', half)
  robot.reload = half + whims.int(30)
}

function strike({ state, emit }: Fight, robot: HeistRobot): void {
  const { attack } = HEIST_ROBOTS[robot.kind]
  emit({ type: 'robot-attacked', at: placeOf(robot), kind: robot.kind })
  robot.facing = headingOf(robot.aim.x, robot.aim.y)
  if (attack.type === 'lunge') robot.velocity = scaled(robot.aim.x, robot.aim.y, attack.speed)
  else
    fireAtPlayers(state, attack.shot, robot, robot.aim, {
      count: attack.fan,
      apart: FAN_APART,
      speed: attack.speed,
    })
}

function move({ floor }: HeistState, robot: HeistRobot, pace: number): void {
  slide(floor, robot, whole(robot.velocity.x * pace), whole(robot.velocity.y * pace))
}

/** A robot that goes out of view gives up its attack. */
function stepAttack(fight: Fight, robot: HeistRobot, pace: number): void {
  const { state } = fight
  const { attack, windUp } = HEIST_ROBOTS[robot.kind]
  if (!isInView(state, robot)) setPose(robot, 'stand', 0)
  else if (robot.pose === 'wind-up') {
    trackQuarry(state, robot, windUp)
    if (robot.timer > 0) return
    setPose(robot, 'attack', attack.type === 'lunge' ? attack.ticks : attack.volleys * VOLLEY_TICKS)
    strike(fight, robot)
  } else if (robot.timer <= 0) rest(fight, robot)
  else if (attack.type === 'lunge') move(state, robot, pace)
  else if (passesMultiple(robot.timer, pace, VOLLEY_TICKS)) strike(fight, robot)
}

function glance(fight: Fight, robot: HeistRobot): void {
  const { state } = fight
  if ((state.tick + robot.id) % GLANCE_TICKS !== 0 || !isInView(state, robot)) return
  const quarry = quarryOf(state, robot)
  if (quarry && sees(state, robot, quarry)) wakePack(fight, robot)
}

function stepAwake(fight: Fight, robot: HeistRobot, pace: number): void {
  const { state } = fight
  robot.timer -= pace
  if (robot.pose === 'wind-up' || robot.pose === 'attack') stepAttack(fight, robot, pace)
  else if (robot.timer <= 0) think(fight, robot)
  if (robot.pose === 'waking' || robot.pose === 'rest') return
  if (robot.reload > 0) robot.reload -= pace
  if (robot.pose === 'walk') move(state, robot, pace)
  for (const player of state.players) if (gap(robot, player) < TOUCH) hitPlayer(fight, player)
}

/** Robots far from the screen wait, but for those that hunt. `pace` is how many of their ticks pass in this one. */
export function stepRobots(fight: Fight, pace: number): void {
  const { state } = fight
  const nearby: HeistRobot[] = []
  for (const robot of state.robots) {
    const isHunting = robot.pose !== 'asleep' && HEIST_ROBOTS[robot.kind].gait === 'hunt'
    if (isOnScreen(state, robot, isHunting ? px(160) : px(24))) nearby.push(robot)
  }
  fight.nearby = nearby
  for (const robot of nearby) {
    if (robot.pose === 'asleep') glance(fight, robot)
    else stepAwake(fight, robot, pace)
  }
}
