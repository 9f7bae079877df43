import { px } from '../../common/units.js'
import type { HeistPlayer } from '../state.js'
import { placeOf } from '../vectors.js'
import type { Fight } from './fight.js'
import { isUp } from './on-field.js'

/** How far a player reaches from the centre, as harm sees it: far less than the sprite. */
export const HURT_REACH = px(3)
const SHIELD_GRACE_MS = 1200

export function hitPlayer(fight: Fight, player: HeistPlayer): 'spared' | 'shielded' | 'killed' {
  const { state, lives, loadout, shields } = fight
  const index = state.players.indexOf(player)
  if (!isUp(player) || lives.invulnerable(index)) return 'spared'
  player.hurtAt = state.tick
  if (loadout.shieldMs > 0 && shields[index].use()) {
    lives.protect(index, SHIELD_GRACE_MS)
    fight.emit({ type: 'shield-broken', at: placeOf(player), player: index })
    return 'shielded'
  }
  player.pose = 'down'
  player.firing = false
  player.satellites = []
  state.record.livesLost++
  fight.emit({ type: 'player-died', at: placeOf(player), player: index })
  fight.combo.end()
  // The demo never runs out.
  if (fight.options.attract) lives.add()
  lives.die(index)
  return 'killed'
}
