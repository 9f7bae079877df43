import { gap, type Point } from '../../common/geometry.js'
import { px } from '../../common/units.js'
import { isSolidAt } from '../floors/grid.js'
import type { HeistShot, HeistState, ShotKind } from '../state.js'
import { placeOf, scaled, turned, whole } from '../vectors.js'
import { isOnScreen } from './camera.js'
import type { Fight } from './fight.js'
import { HURT_REACH, hitPlayer } from './hit-player.js'
import { isUp } from './on-field.js'

const MAX_SHOTS = 120
const SHOT_REACH = px(2)
export const SATELLITE_REACH = px(9)

/** Shots side by side, centred on `aim`. */
export interface Fan {
  count: number
  /** The angle between neighbours, in 64ths of a turn. Even, unless `count` is odd. */
  apart: number
  /** Subpixels a tick. */
  speed: number
}

export function fanOut(aim: Point, { count, apart, speed }: Fan): Point[] {
  const middle = scaled(aim.x, aim.y, speed)
  return Array.from({ length: count }, (_, at) => turned(middle, (at - (count - 1) / 2) * apart))
}

export function fireAtPlayers(
  state: HeistState,
  kind: ShotKind,
  { x, y }: Point,
  aim: Point,
  fan: Fan,
): void {
  for (const velocity of fanOut(aim, fan)) {
    if (state.shots.length < MAX_SHOTS) state.shots.push({ kind, x, y, velocity, firedAt: state.tick })
  }
}

/** Returns whether it flies on. */
function fly(fight: Fight, shot: HeistShot, pace: number): boolean {
  const { state, emit } = fight
  shot.x += whole(shot.velocity.x * pace)
  shot.y += whole(shot.velocity.y * pace)
  if (!isOnScreen(state, shot, px(8))) return false
  if (isSolidAt(state.floor, shot.x, shot.y)) {
    emit({ type: 'shot-stopped', at: placeOf(shot) })
    return false
  }
  for (const player of state.players) {
    if (!isUp(player)) continue
    if (player.satellites.some((satellite) => gap(shot, satellite) < SATELLITE_REACH)) {
      emit({ type: 'shot-blocked', at: placeOf(shot) })
      return false
    }
    if (gap(shot, player) < HURT_REACH + SHOT_REACH && hitPlayer(fight, player) !== 'spared') return false
  }
  return true
}

/** Moves the shots that were fired at the players. */
export function stepShots(fight: Fight, pace: number): void {
  const { state } = fight
  if (state.shots.length > 0) state.shots = state.shots.filter((shot) => fly(fight, shot, pace))
}
