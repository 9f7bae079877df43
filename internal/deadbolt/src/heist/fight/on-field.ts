import { nearest, type Point } from '../../common/geometry.js'
import type { HeistPlayer, HeistState } from '../state.js'

export function isUp({ pose }: HeistPlayer): boolean {
  return pose !== 'down'
}

/** The nearest player who is on the field. */
export function quarryOf({ players }: HeistState, from: Point): HeistPlayer | undefined {
  return nearest(from, players.filter(isUp))
}
