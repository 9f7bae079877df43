import type { Input } from '../../common/input.js'
import { TICK_MS } from '../../common/units.js'
import { difficultyOn } from '../difficulty.js'
import { stepBolts } from './bolts.js'
import { stepBoss } from './boss.js'
import { moveCamera } from './camera.js'
import type { Fight } from './fight.js'
import { hintFor } from './hint.js'
import { burnPlayers } from './lasers.js'
import { isUp } from './on-field.js'
import { stepPickups } from './pickups.js'
import { movePlayer } from './players.js'
import { stepRobots } from './robots.js'
import { COMBO } from './scoring.js'
import { stepShots } from './shots.js'
import { stepWarden } from './warden.js'
import { stepWeapons } from './weapons.js'

const SLOW_MOTION = 0.5

/** The part of a tick that `fight.hostiles` speeds up and slows down. */
export function stepHostiles(fight: Fight, ms: number): void {
  const pace = ms / TICK_MS
  stepRobots(fight, pace)
  stepBoss(fight, pace)
  stepShots(fight, pace)
}

/** Copies into the state what the libraries' objects know, so that drawing needs nothing else. */
export function publish(fight: Fight): void {
  const { state, lives, combo, shields, loadout, wardenClock } = fight
  state.players.forEach((player, index) => {
    player.protected = lives.invulnerable(index)
    player.shield = loadout.shieldMs > 0 ? shields[index].progress : null
  })
  state.lives = lives.remaining
  state.combo.hits = combo.hits
  state.combo.left = combo.remaining / COMBO.window
  if (combo.hits === 0) state.combo.multiplier = 1
  state.wardenSeconds = state.warden || state.boss ? null : wardenClock.seconds
  state.hint = state.stage === 'floor' ? hintFor(fight) : null
}

/** One tick on a floor. */
export function stepFight(fight: Fight, inputs: readonly Input[]): void {
  const { state, lives, combo, hostiles, survey } = fight
  const { players } = state
  state.record.ticks++
  lives.update(TICK_MS)
  combo.update(TICK_MS)
  players.forEach((player, index) => {
    if (isUp(player)) movePlayer(fight, player, inputs[index])
  })
  moveCamera(state)
  survey.update(state)

  hostiles.timeScale = difficultyOn(state.wave).tempo * (state.slowTicks > 0 ? SLOW_MOTION : 1)
  if (state.slowTicks > 0) state.slowTicks--
  hostiles.update(TICK_MS)
  burnPlayers(fight)
  stepWarden(fight)

  players.forEach((player, index) => {
    if (!isUp(player)) return
    stepWeapons(fight, player, index)
    stepPickups(fight, index)
  })
  stepBolts(fight)
  survey.update(state)
}
