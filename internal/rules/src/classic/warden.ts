import type { Side } from '@retro/seeded-maze'
import type { Countdown } from '@retro/timer'
import { clamp, moved, nearest } from '../common/geometry.js'
import { px } from '../common/units.js'
import { WARNING_SECONDS } from '../common/warning.js'
import type { Warden } from './actors.js'
import type { Arena } from './arena.js'
import { difficultyAt } from './difficulty.js'
import { DOORSTEPS, OUTWARD } from './layout.js'
import { playersOnField } from './players.js'

export const BOUNCE_TICKS = 40
const BOUNCE_HEIGHT = px(12)
const DELAY_PER_KILL_MS = 1300
const EARLY_SHARE = 0.6
/** It starts this far behind the doorstep, outside the room, where nobody can be standing. */
const RUN_UP = px(32)

/** The ms from the start of a room until the Warden comes. */
export function wardenDelay(level: number, isEarly: boolean): number {
  return Math.round(difficultyAt(level).wardenDelayMs * (isEarly ? EARLY_SHARE : 1))
}

/** A kill buys time, until the warning has been given. */
export function delayWarden(clock: Countdown): void {
  if (clock.seconds > WARNING_SECONDS) clock.add(DELAY_PER_KILL_MS)
}

export function wardenOutside(door: Side): Warden {
  const ground = moved(DOORSTEPS[door], OUTWARD[door], RUN_UP)
  return { x: ground.x, y: ground.y, ground, age: 0 }
}

export function stepWarden(arena: Arena, warden: Warden, level: number): void {
  const { ground } = warden
  const target = nearest(ground, playersOnField(arena)) ?? ground
  const speed = difficultyAt(level).wardenSpeed * (arena.actors.robots.length === 0 ? 2 : 1)
  ground.x += clamp(target.x - ground.x, -speed, speed)
  ground.y += clamp(target.y - ground.y, -speed, speed)

  warden.age++
  const phase = warden.age % BOUNCE_TICKS
  warden.x = ground.x
  warden.y = ground.y - Math.floor((4 * BOUNCE_HEIGHT * phase * (BOUNCE_TICKS - phase)) / BOUNCE_TICKS ** 2)
  if (phase === 0) arena.emit({ type: 'warden-bounced' })
}
