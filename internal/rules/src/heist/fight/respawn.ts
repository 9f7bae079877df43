import { px } from '../../common/units.js'
import { distance, placeOf } from '../vectors.js'
import type { Fight } from './fight.js'
import { isUp, lastHit } from './on-field.js'
import { setPose } from './robots.js'
import { throwWardenBack } from './warden.js'

/** Robots this near a player who comes back stand still for a while. */
const RESPAWN_WAVE = px(72)
const STUN_TICKS = 90

/** A player comes back beside the partner, or where the last one fell, and clears some room. */
export function respawn(fight: Fight, index: number): void {
  const { state, emit } = fight
  const player = state.players[index]
  const host = state.players.find(isUp) ?? lastHit(state.players)
  Object.assign(player, placeOf(host), { pose: 'stand', spawnedAt: state.tick })
  emit({ type: 'player-spawned', player: index })
  if (state.stage !== 'floor' || state.tick === state.stageSince) return
  state.shots = state.shots.filter((shot) => distance(shot, player) > RESPAWN_WAVE)
  for (const robot of state.robots) {
    if (robot.pose !== 'asleep' && distance(robot, player) < RESPAWN_WAVE) setPose(robot, 'rest', STUN_TICKS)
  }
  throwWardenBack(state, player)
  emit({ type: 'blast', at: placeOf(player), radius: RESPAWN_WAVE, cause: 'respawn' })
}
