import type { LifeManager } from '@retro/lives'
import { moved, touchesAny } from '../geometry.js'
import type { Input } from '../input.js'
import { DOORSTEPS, OPPOSITE, OUTWARD } from '../layout.js'
import type { Run } from '../run.js'
import { PLAYER_REACH, type Player } from '../state.js'
import { px } from '../units.js'
import { shotsInAir } from './shots.js'

export const WALK_SPEED = px(0.75)
export const PLAYER_SHOT_SPEED = px(3)
const PLAYER_ALLOWANCE = 2
const RELOAD_TICKS = 14
const SPARK_TICKS = 20
const SHOULDER_ROOM = px(9)

export function isOnField({ state }: Pick<LifeManager, 'state'>): boolean {
  return state === 'alive' || state === 'zombie'
}

export function playersOnField(run: Run): Player[] {
  return run.state.players.filter((_, player) => isOnField(run.lives[player]))
}

/** Alone in the middle of the door, or side by side with the partner. */
export function standAtDoor({ state }: Run, player: number): void {
  const facing = OUTWARD[OPPOSITE[state.place.entry]]
  const alongDoor = { dx: Math.abs(facing.dy), dy: Math.abs(facing.dx) }
  const offset = (2 * player - (state.players.length - 1)) * SHOULDER_ROOM
  const at = moved(DOORSTEPS[state.place.entry], alongDoor, offset)
  state.players[player] = { ...state.players[player], ...at, facing, pose: 'stand', reload: 0 }
}

function fire(run: Run, owner: number): void {
  const { players, room } = run.state
  const player = players[owner]
  if (player.reload > 0 || shotsInAir(room, 'player', owner) >= PLAYER_ALLOWANCE) return
  room.shots.push({
    x: player.x,
    y: player.y,
    heading: player.facing,
    speed: PLAYER_SHOT_SPEED,
    side: 'player',
    owner,
  })
  player.reload = RELOAD_TICKS
  run.emit({ type: 'player-fired' })
}

function walk(run: Run, index: number, { dx, dy }: Input): void {
  const player = run.state.players[index]
  // Walls cannot kill a protected player, so they have to stop them instead.
  const isProtected = run.lives[index].invulnerable
  for (const heading of [
    { dx, dy: 0 },
    { dx: 0, dy },
  ]) {
    const next = moved(player, heading, WALK_SPEED)
    if (!isProtected || !touchesAny(run.layout.solids, next, PLAYER_REACH)) {
      Object.assign(player, next)
    } else if (run.state.tick % SPARK_TICKS === 0) {
      const at = { x: next.x + heading.dx * PLAYER_REACH.x, y: next.y + heading.dy * PLAYER_REACH.y }
      run.emit({ type: 'shield-sparked', at })
    }
  }
}

export function stepPlayer(run: Run, index: number, input: Input): void {
  const player = run.state.players[index]
  const steers = input.dx !== 0 || input.dy !== 0
  if (steers) player.facing = { dx: input.dx, dy: input.dy }
  if (player.reload > 0) player.reload--

  if (input.fire) {
    player.pose = 'aim'
    fire(run, index)
  } else if (steers) {
    player.pose = 'walk'
    walk(run, index, input)
  } else {
    player.pose = 'stand'
  }
}
