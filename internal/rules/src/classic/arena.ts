import type { LifeManager } from '@retro/lives'
import type { Box } from '../common/geometry.js'
import type { Actors, Player } from './actors.js'
import type { EmitClassic } from './events.js'

/** What moving, shooting and colliding need of a game, for one tick. */
export interface Arena {
  tick: number
  players: readonly Player[]
  lives: readonly LifeManager[]
  actors: Actors
  /** Walls, and whatever else blocks the way. */
  solids: readonly Box[]
  /** A shot that leaves these is gone. */
  bounds: Box
  emit: EmitClassic
}

/** What there is to hit, or to be hit by. */
export type Surroundings = Pick<Arena, 'actors' | 'solids'>
