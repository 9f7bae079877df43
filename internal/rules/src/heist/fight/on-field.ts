import { nearest, type Point } from '../../common/geometry.js'
import type { HeistPlayer, HeistState } from '../state.js'

export function isUp({ pose }: HeistPlayer): boolean {
  return pose !== 'down'
}

/** The player who was hit most recently. */
export function lastHit<Player extends Pick<HeistPlayer, 'hurtAt'>>(players: readonly Player[]): Player {
  return players.reduce((last, each) => (each.hurtAt > last.hurtAt ? each : last))
}

/** The nearest player who is on the field. */
export function quarryOf({ players }: HeistState, from: Point): HeistPlayer | undefined {
  return nearest(from, players.filter(isUp))
}
