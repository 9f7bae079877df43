import type { LifeManager } from '@retro/lives'
import { type Heading, moved, touchesAny } from '../common/geometry.js'
import type { Input } from '../common/input.js'
import { px } from '../common/units.js'
import { PLAYER_REACH, type Player } from './actors.js'
import type { Arena } from './arena.js'
import { shotsInAir } from './shots.js'

export const WALK_SPEED = px(0.75)
export const PLAYER_SHOT_SPEED = px(3)
const MAX_SHOTS = 2
export const RELOAD_TICKS = 14
const SPARK_TICKS = 20

export function isOnField({ state }: Pick<LifeManager, 'state'>): boolean {
  return state === 'alive' || state === 'zombie'
}

export function playersOnField({ players, lives }: Pick<Arena, 'players' | 'lives'>): Player[] {
  return players.filter((_, player) => isOnField(lives[player]))
}

function fire({ players, actors: { shots }, emit }: Arena, owner: number): void {
  const player = players[owner]
  if (player.reload > 0 || shotsInAir(shots, 'player', owner) >= MAX_SHOTS) return
  const { x, y, facing } = player
  shots.push({ x, y, heading: facing, speed: PLAYER_SHOT_SPEED, side: 'player', owner })
  player.reload = RELOAD_TICKS
  emit({ type: 'player-fired' })
}

function walk({ players, lives, solids, tick, emit }: Arena, index: number, heading: Heading): void {
  const player = players[index]
  const next = moved(player, heading, WALK_SPEED)
  // Walls cannot kill a protected player, so they have to stop them instead.
  if (!lives[index].invulnerable || !touchesAny(solids, next, PLAYER_REACH)) {
    player.x = next.x
    player.y = next.y
  } else if (tick % SPARK_TICKS === 0) {
    const at = { x: next.x + heading.dx * PLAYER_REACH.x, y: next.y + heading.dy * PLAYER_REACH.y }
    emit({ type: 'shield-sparked', at })
  }
}

export function stepPlayer(arena: Arena, index: number, input: Input): void {
  const player = arena.players[index]
  const { dx, dy } = input
  const steers = dx !== 0 || dy !== 0
  if (steers) player.facing = { dx, dy }
  if (player.reload > 0) player.reload--

  if (input.fire) {
    player.pose = 'aim'
    fire(arena, index)
  } else if (steers) {
    player.pose = 'walk'
    // One axis at a time, so that a player whom a wall stops slides along it.
    walk(arena, index, { dx, dy: 0 })
    walk(arena, index, { dx: 0, dy })
  } else {
    player.pose = 'stand'
  }
}
