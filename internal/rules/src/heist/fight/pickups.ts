import { gap, type Point } from '../../common/geometry.js'
import { px } from '../../common/units.js'
import { isKey, PICKUP_POINTS, type PickupKind } from '../content/pickups.js'
import type { HeistState, Pickup } from '../state.js'
import { approach, placeOf } from '../vectors.js'
import type { Fight } from './fight.js'
import { award } from './scoring.js'
import { alertWarden } from './warden.js'

const REACH = px(11)
const PULL_SPEED = px(3)
/** Something dropped lies this long, to be seen. */
const SETTLE_TICKS = 18

export function drop(state: HeistState, kind: PickupKind, { x, y }: Point): void {
  state.pickups.push({ kind, x, y, droppedAt: state.tick, isLoot: false })
}

function collect(fight: Fight, pickup: Pickup, player: number): void {
  const { state } = fight
  const { kind } = pickup
  const points = PICKUP_POINTS[kind]
  state.pickups = state.pickups.filter((other) => other !== pickup)
  fight.emit({ type: 'picked-up', at: placeOf(pickup), kind, player, points })
  award(fight, player, 'loot', points)
  if (pickup.isLoot) state.record.loot++
  if (kind === 'life') fight.lives.add()
  if (kind === 'key') alertWarden(fight)
  if (isKey(kind)) {
    state.keys.push(kind)
    fight.survey.forget()
  }
}

/** Draws loot toward a player, and collects what is in reach. Keys stay where they are. */
export function stepPickups(fight: Fight, index: number): void {
  const { state, loadout } = fight
  const player = state.players[index]
  for (const pickup of state.pickups) {
    if (Math.abs(pickup.x - player.x) > loadout.pull) continue
    const away = gap(pickup, player)
    if (away > loadout.pull || state.tick - pickup.droppedAt < SETTLE_TICKS) continue
    if (away < REACH) collect(fight, pickup, index)
    else if (!isKey(pickup.kind)) approach(pickup, player, PULL_SPEED)
  }
}
