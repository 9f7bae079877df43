import { call, repeat, type Step, sequence, wait } from '@retro/timer'
import type { Point } from '../../common/geometry.js'
import type { Laser, LaserPhase } from '../floors/floor.js'
import { isOnScreen } from './camera.js'
import type { Fight } from './fight.js'
import { HURT_REACH, hitPlayer } from './hit-player.js'

const WARNING_MS = 750
const ON_MS = 1000
const QUIET_MS = 300

function switchTo({ state, emit }: Fight, group: Laser['group'], phase: LaserPhase): void {
  const lasers = state.floor.lasers.filter((laser) => laser.group === group)
  for (const laser of lasers) laser.phase = phase
  if (lasers.some(({ from, to }) => isOnScreen(state, from) || isOnScreen(state, to)))
    emit({ type: 'lasers-changed', phase })
}

/** The two groups take turns, for ever. */
export function laserSteps(fight: Fight): Step[] {
  const turn = (group: Laser['group']): Step => {
    const become = (phase: LaserPhase): Step => call(() => switchTo(fight, group, phase))
    return sequence(
      become('warning'),
      wait(WARNING_MS),
      become('on'),
      wait(ON_MS),
      become('off'),
      wait(QUIET_MS),
    )
  }
  return [repeat(Number.POSITIVE_INFINITY, turn(0), turn(1))]
}

export function touchesBeam({ from, to }: Laser, { x, y }: Point, reach: number): boolean {
  return x > from.x - reach && x < to.x + reach && y > from.y - reach && y < to.y + reach
}

export function burnPlayers(fight: Fight): void {
  const { floor, players } = fight.state
  for (const laser of floor.lasers) {
    if (laser.phase !== 'on') continue
    for (const player of players) if (touchesBeam(laser, player, HURT_REACH)) hitPlayer(fight, player)
  }
}
