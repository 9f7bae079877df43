import { difficultyAt } from '../difficulty.js'
import { moved, nearest } from '../geometry.js'
import { DOORSTEPS, OUTWARD } from '../layout.js'
import type { Run } from '../run.js'
import { px, TICK_MS } from '../units.js'
import { playersOnField } from './players.js'

export const WARNING_SECONDS = 3
export const BOUNCE_TICKS = 40
const BOUNCE_HEIGHT = px(12)
const DELAY_PER_KILL_MS = 1300
const EARLY_SHARE = 0.6
/** It starts this far behind the doorstep, outside the room, where nobody can be standing. */
const RUN_UP = px(32)

export function windWardenClock({ state, wardenClock }: Run): void {
  wardenClock.reset(
    Math.round(difficultyAt(state.room.level).wardenDelayMs * (state.wardenEarly ? EARLY_SHARE : 1)),
  )
}

/** A kill buys time, until the warning has been given. */
export function delayWarden({ wardenClock }: Run): void {
  if (wardenClock.seconds > WARNING_SECONDS) wardenClock.add(DELAY_PER_KILL_MS)
}

export function admitWarden(run: Run): void {
  const { entry } = run.state.place
  const ground = moved(DOORSTEPS[entry], OUTWARD[entry], RUN_UP)
  run.state.room.warden = { ...ground, ground, age: 0 }
  run.emit({ type: 'warden-entered' })
}

export function stepWarden(run: Run): void {
  const { warden, robots, level, deserted } = run.state.room
  if (!warden) {
    if (!deserted) run.wardenClock.update(TICK_MS)
    return
  }

  const { ground } = warden
  const target = nearest(ground, playersOnField(run)) ?? ground
  const speed = difficultyAt(level).wardenSpeed * (robots.length === 0 ? 2 : 1)
  ground.x += Math.max(-speed, Math.min(speed, target.x - ground.x))
  ground.y += Math.max(-speed, Math.min(speed, target.y - ground.y))

  warden.age++
  const phase = warden.age % BOUNCE_TICKS
  warden.x = ground.x
  warden.y = ground.y - Math.floor((4 * BOUNCE_HEIGHT * phase * (BOUNCE_TICKS - phase)) / BOUNCE_TICKS ** 2)
  if (phase === 0) run.emit({ type: 'warden-bounced' })
}
