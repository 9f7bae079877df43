import { gap, type Point } from '../../common/geometry.js'
import { px, TICK_MS } from '../../common/units.js'
import { difficultyOn } from '../difficulty.js'
import { type Chaser, type HeistState, NEVER } from '../state.js'
import { approach, distance, toward } from '../vectors.js'
import type { Fight } from './fight.js'
import { hitPlayer } from './hit-player.js'
import { isUp, quarryOf } from './on-field.js'

export const CHASER_REACH = px(9)
/** It arrives, and is thrown back after a kill, this far away: off the screen, or nearly. */
const RUN_UP = px(170)
/** It gains a subpixel a tick this often, without end, so nobody can stay on a floor. */
const TICKS_PER_GAIN = 180
/** From further than this it hurries, so that it is never far out of sight. */
const CATCH_UP = { from: px(136), speed: px(2) }
const TOUCH = px(9)
const PARS_OF_PATIENCE = 1.7
const EARLY_SHARE = 0.7
/** The share of a jammer's delay that it also gives after the key is taken. */
const JAMMED_ALARM = 0.3
/** Time to gather the boss's spoils. Without it, the empty arena would be a place to stay for ever. */
const AFTER_BOSS_MS = 30_000

/** The ms until the Warden comes, from the start of a floor or from the end of the boss. */
export function wardenDelay({ state, loadout }: Fight): number {
  if (state.floor.arena) return AFTER_BOSS_MS
  const delay = state.record.parSeconds * PARS_OF_PATIENCE * 1000 * (state.wardenEarly ? EARLY_SHARE : 1)
  return Math.ceil(((delay + loadout.wardenDelayMs) * difficultyOn(state.wave).patience) / 1000) * 1000
}

/** The key has been taken. */
export function alertWarden({ state, wardenClock, loadout }: Fight): void {
  const grace = loadout.wardenDelayMs * JAMMED_ALARM * difficultyOn(state.wave).patience
  if (!state.floor.arena) wardenClock.add(Math.min(0, grace - wardenClock.remaining))
}

/** A run-up from a player in the direction of `step`, or more than one if that would land by the partner. */
function standOff(state: HeistState, from: Point, step: Point): Point {
  const place = { x: from.x + step.x, y: from.y + step.y }
  const isTooNear = state.players.some((player) => isUp(player) && distance(player, place) < RUN_UP / 2)
  return isTooNear ? standOff(state, place, step) : place
}

/** It comes from the side away from the vault, so that it chases rather than blocks. */
export function enterWarden({ state, emit }: Fight): void {
  const player = quarryOf(state, state.floor.vault) ?? state.players[0]
  const behind = standOff(state, player, toward(state.floor.vault, player, RUN_UP))
  state.warden = { ...behind, enteredAt: state.tick, hurtAt: NEVER }
  emit({ type: 'warden-entered' })
}

export function throwWardenBack(state: HeistState, from: Point): void {
  const { warden } = state
  if (warden && distance(warden, from) < RUN_UP)
    Object.assign(warden, standOff(state, from, toward(from, warden, RUN_UP)))
}

function chase(fight: Fight, warden: Chaser): void {
  const { state } = fight
  const quarry = quarryOf(state, warden)
  if (!quarry) return
  const speed =
    difficultyOn(state.wave).wardenSpeed + Math.floor((state.tick - warden.enteredAt) / TICKS_PER_GAIN)
  approach(warden, quarry, distance(warden, quarry) > CATCH_UP.from ? Math.max(speed, CATCH_UP.speed) : speed)
  if (gap(warden, quarry) < TOUCH && hitPlayer(fight, quarry) === 'shielded') throwWardenBack(state, quarry)
}

export function stepWarden(fight: Fight): void {
  const { state, wardenClock } = fight
  if (state.warden) chase(fight, state.warden)
  else if (!state.boss) wardenClock.update(TICK_MS)
}
