import { clamp, gap } from '../../common/geometry.js'
import { px, TICKS_PER_SECOND } from '../../common/units.js'
import { BOSS, BOSS_ATTACKS, BOSS_PHASES } from '../content/boss.js'
import { difficultyOn } from '../difficulty.js'
import { FIELD } from '../floors/floor.js'
import { type Boss, type BossAttack, type HeistState, NEVER } from '../state.js'
import { BOSS_ARRIVING_TICKS, BOSS_DYING_TICKS } from '../timing.js'
import { AIM_LENGTH, approach, placeOf, scaled, TURN, turned, whole } from '../vectors.js'
import { passesMultiple, trackQuarry } from './attacks.js'
import { hurtRobot } from './damage.js'
import type { Fight } from './fight.js'
import { hitPlayer } from './hit-player.js'
import { quarryOf } from './on-field.js'
import { drop } from './pickups.js'
import { addRobot, rouse } from './robots.js'
import { awardAll } from './scoring.js'
import { type Fan, fireAtPlayers } from './shots.js'

/** How far it reaches from its centre for shots, and for touching a player. */
export const BOSS_REACH = px(26)
export const BOSS_TOUCH = px(22)
const CHANGING_TICKS = 70
const MAX_SUMMONED = 6
/** After this long it gives chase, ever faster, so that the fight cannot be dragged out. */
const PATIENCE_TICKS = 120 * TICKS_PER_SECOND
/** Where its centre can be. */
const BOUNDS = { left: px(40), right: px(FIELD.width - 40), top: px(42), bottom: px(FIELD.height - 40) }
const PERCH = { x: px(FIELD.width / 2), y: px(56) }
export const bossFan = (phase: number): Fan => ({ count: 1 + 2 * phase, apart: 4, speed: px(1.125) })

const STRIKES: Record<BossAttack, (fight: Fight, boss: Boss) => void> = {
  fan: ({ state }, boss) => fireAtPlayers(state, 'orb', boss, boss.aim, bossFan(boss.phase)),
  ring: ({ state }, boss) => whirl(state, boss, 16, 2),
  spiral: ({ state }, boss) => whirl(state, boss, 4, 3),
  charge: () => {},
  summon,
}

/** Fires all round, and turns for the next time. */
function whirl(state: HeistState, boss: Boss, count: number, turn: number): void {
  fireAtPlayers(state, 'orb', boss, boss.aim, { count, apart: TURN / count, speed: px(0.875) })
  const { x, y } = turned(boss.aim, turn)
  boss.aim = scaled(x, y, AIM_LENGTH)
}

function summon(fight: Fight, boss: Boss): void {
  const { state } = fight
  for (const x of [px(32), px(FIELD.width - 32)]) {
    if (state.robots.length >= MAX_SUMMONED) return
    const robot = addRobot(state, BOSS_PHASES[boss.phase].guards, { x, y: px(32) }, 0)
    robot.summoned = true
    rouse(fight, robot)
  }
}

export function newBoss({ wave, players, tick }: HeistState): Boss {
  const health = Math.round(BOSS.health * (1 + difficultyOn(wave).lap) * (players.length === 1 ? 1 : 1.6))
  return {
    ...PERCH,
    phase: 1,
    pose: 'arriving',
    posedAt: tick,
    timer: 0,
    attack: BOSS_PHASES[1].script[0],
    attacksMade: 0,
    windUp: 0,
    aim: { x: 0, y: AIM_LENGTH },
    health,
    maxHealth: health,
    hurtAt: NEVER,
  }
}

function setPose({ tick }: HeistState, boss: Boss, pose: Boss['pose'], ticks = 0): void {
  boss.pose = pose
  boss.posedAt = tick
  boss.timer = ticks
  boss.windUp = 0
}

export function isExposed({ pose }: Boss): boolean {
  return pose === 'hover' || pose === 'wind-up' || pose === 'attack'
}

export function hurtBoss(fight: Fight, boss: Boss, by: number): void {
  const { state, emit } = fight
  const at = placeOf(boss)
  boss.health--
  boss.hurtAt = state.tick
  emit({ type: 'boss-hurt', at })
  if (boss.health > (boss.maxHealth * (3 - boss.phase)) / 3) return
  state.shots = []
  if (boss.phase === 3) {
    const points = BOSS.points * (1 + difficultyOn(state.wave).lap)
    setPose(state, boss, 'dying')
    emit({ type: 'boss-beaten', at, points })
    awardAll(fight, 'warden', points)
    for (const robot of state.robots) hurtRobot(fight, robot, robot.health, by)
  } else {
    boss.phase = boss.phase === 1 ? 2 : 3
    boss.attacksMade = 0
    setPose(state, boss, 'changing')
    emit({ type: 'boss-changed', at, phase: boss.phase })
  }
}

function hover({ state }: Fight, boss: Boss): void {
  const { pause, script } = BOSS_PHASES[boss.phase]
  boss.attack = script[boss.attacksMade++ % script.length]
  setPose(state, boss, 'hover', pause)
}

function drift({ state, whims, emit }: Fight, boss: Boss, pace: number): void {
  const quarry = quarryOf(state, boss) ?? PERCH
  const overtime = state.tick - state.stageSince - PATIENCE_TICKS
  if (overtime > 0) approach(boss, quarry, px(1) + Math.floor(overtime / TICKS_PER_SECOND))
  else approach(boss, { x: (quarry.x + PERCH.x) >> 1, y: PERCH.y }, whole(px(1) * pace))
  confine(boss)
  if (boss.timer > 0 || whims.chance(0.8)) return
  setPose(state, boss, 'wind-up', BOSS_ATTACKS[boss.attack].windUp)
  emit({ type: 'boss-wound-up', at: placeOf(boss), attack: boss.attack })
}

/** Returns whether it had reached a wall. */
function confine(boss: Boss): boolean {
  const { x, y } = boss
  boss.x = clamp(x, BOUNDS.left, BOUNDS.right)
  boss.y = clamp(y, BOUNDS.top, BOUNDS.bottom)
  return boss.x !== x || boss.y !== y
}

function strike(fight: Fight, boss: Boss): void {
  fight.emit({ type: 'boss-attacked', at: placeOf(boss), attack: boss.attack })
  STRIKES[boss.attack](fight, boss)
}

function charge(fight: Fight, boss: Boss, pace: number): void {
  const step = scaled(boss.aim.x, boss.aim.y, whole(BOSS.chargeSpeed * pace))
  boss.x += step.x
  boss.y += step.y
  if (!confine(boss)) return
  fight.emit({ type: 'boss-crashed', at: placeOf(boss) })
  hover(fight, boss)
  boss.timer *= 2
}

function stepExposed(fight: Fight, boss: Boss, pace: number): void {
  const { state } = fight
  const { windUp, ticks, every } = BOSS_ATTACKS[boss.attack]
  boss.timer -= pace
  if (boss.pose === 'hover') drift(fight, boss, pace)
  else if (boss.pose === 'wind-up') {
    trackQuarry(state, boss, windUp)
    if (boss.timer <= 0) {
      setPose(state, boss, 'attack', ticks)
      strike(fight, boss)
    }
  } else if (boss.timer <= 0) hover(fight, boss)
  else if (boss.attack === 'charge') charge(fight, boss, pace)
  else if (passesMultiple(boss.timer, pace, every)) strike(fight, boss)
  for (const player of state.players) if (gap(boss, player) < BOSS_TOUCH) hitPlayer(fight, player)
}

function burst({ state, survey, emit }: Fight, boss: Boss): void {
  state.boss = null
  emit({ type: 'boss-burst', at: placeOf(boss) })
  drop(state, 'key', boss)
  for (const [at, kind] of BOSS.spoils.entries()) {
    const offset = turned({ x: 0, y: px(18) }, (at * TURN) / BOSS.spoils.length)
    drop(state, kind, { x: boss.x + offset.x, y: boss.y + offset.y })
  }
  survey.forget()
}

export function stepBoss(fight: Fight, pace: number): void {
  const { boss, tick } = fight.state
  if (!boss) return
  const age = tick - boss.posedAt
  if (isExposed(boss)) stepExposed(fight, boss, pace)
  else if (boss.pose === 'dying') {
    if (age >= BOSS_DYING_TICKS) burst(fight, boss)
  } else if (age >= (boss.pose === 'arriving' ? BOSS_ARRIVING_TICKS : CHANGING_TICKS)) hover(fight, boss)
}
