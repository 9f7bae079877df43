import { gap, type Point } from '../../common/geometry.js'
import { px, TICK_MS } from '../../common/units.js'
import { difficultyOn } from '../difficulty.js'
import { type Chaser, type HeistState, NEVER } from '../state.js'
import { approach, distance, toward } from '../vectors.js'
import { quarryOf } from './camera.js'
import type { Fight } from './fight.js'
import { hitPlayer } from './hit-player.js'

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

/** The ms from the start of a floor until the Warden comes. */
export function wardenDelay({ state, loadout }: Fight): number {
  const delay = state.record.parSeconds * PARS_OF_PATIENCE * 1000 * (state.wardenEarly ? EARLY_SHARE : 1)
  return Math.ceil(((delay + loadout.wardenDelayMs) * difficultyOn(state.wave).patience) / 1000) * 1000
}

/** The key has been taken. */
export function alertWarden({ state, wardenClock, loadout }: Fight): void {
  const grace = loadout.wardenDelayMs * JAMMED_ALARM * difficultyOn(state.wave).patience
  if (!state.floor.arena) wardenClock.add(Math.min(0, grace - wardenClock.remaining))
}

/** It comes from the side away from the vault, so that it chases rather than blocks. */
export function enterWarden({ state, emit }: Fight): void {
  const player = quarryOf(state, state.floor.vault) ?? state.players[0]
  const behind = toward(state.floor.vault, player, RUN_UP)
  state.warden = { x: player.x + behind.x, y: player.y + behind.y, enteredAt: state.tick, hurtAt: NEVER }
  emit({ type: 'warden-entered' })
}

export function throwWardenBack({ warden }: HeistState, from: Point): void {
  if (!warden || distance(warden, from) >= RUN_UP) return
  const away = toward(from, warden, RUN_UP)
  warden.x = from.x + away.x
  warden.y = from.y + away.y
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
  else if (!state.floor.arena) wardenClock.update(TICK_MS)
}
