import type { Cell } from '@retro/seeded-maze'
import type { Point } from '../../common/geometry.js'
import type { Input } from '../../common/input.js'
import { DECOR, DOOR_KEYS, DOOR_TILES, TILE, TILE_SIZE } from '../floors/floor.js'
import { around, BODY, cellOf, cellsOf, centreOf, isDoor, tileIn } from '../floors/grid.js'
import type { HeistPlayer } from '../state.js'
import { placeOf } from '../vectors.js'
import { isOnScreen, LEASH, snapCamera } from './camera.js'
import { clearTile } from './damage.js'
import type { Fight } from './fight.js'
import { hitPlayer } from './hit-player.js'
import { isUp } from './on-field.js'
import { rouse } from './robots.js'
import { walk } from './walk.js'

const FETCH_TICKS = 50
const FETCH_PROTECTION_MS = 1000

function warp(fight: Fight, player: HeistPlayer, to: Point): void {
  const index = fight.state.players.indexOf(player)
  fight.emit({ type: 'player-warped', from: placeOf(player), at: placeOf(to), player: index })
  Object.assign(player, placeOf(to), { straining: 0 })
}

/** Takes everyone through, the Warden too, so that going to and fro is no refuge. */
function takeDuct(fight: Fight, player: HeistPlayer): void {
  const { state } = fight
  const exit = {
    x: player.x < TILE_SIZE ? state.floor.width * TILE_SIZE - TILE_SIZE : TILE_SIZE,
    y: player.y,
  }
  if (state.warden) state.warden.x += exit.x - player.x
  for (const each of state.players.filter(isUp)) warp(fight, each, exit)
  snapCamera(state)
  // Nobody can see what is at the far end, so nothing there may strike or touch at once.
  for (const robot of state.robots)
    if (robot.pose !== 'asleep' && isOnScreen(state, robot)) rouse(fight, robot)
}

function openDoor(fight: Fight, cell: Cell, tile: number): boolean {
  const { state } = fight
  const key = DOOR_KEYS.find((each) => DOOR_TILES[each] === tile)
  if (!key || !state.keys.includes(key)) return false
  const leaves = cellsOf(around(cell, 1)).filter(({ x, y }) => tileIn(state.floor, x, y) === tile)
  const [first, second] = leaves.map(centreOf)
  for (const leaf of leaves) clearTile(fight, leaf, DECOR.none)
  state.keys = state.keys.filter((held) => held !== key)
  fight.emit({ type: 'door-opened', at: { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 }, key })
  return true
}

/** Deals with the tile that a player is pushing against. `hasArrived` is true in the tick of the bump. */
function push(fight: Fight, player: HeistPlayer, dx: number, dy: number, hasArrived: boolean): void {
  const { floor } = fight.state
  const cell = cellOf({ x: player.x + dx * (BODY + 1), y: player.y + dy * (BODY + 1) })
  const tile = tileIn(floor, cell.x, cell.y)
  if (cell.x < 0 || cell.x >= floor.width) takeDuct(fight, player)
  else if (tile === TILE.spark) hitPlayer(fight, player)
  else if ((isDoor(tile) ? !openDoor(fight, cell, tile) : tile === TILE.vault) && hasArrived) {
    fight.emit({ type: 'door-refused', at: centreOf(cell) })
  }
}

/** Nobody walks off the screen. One who keeps trying fetches the partner, so neither can hold the other up. */
function holdLeash(fight: Fight, player: HeistPlayer, from: Point): void {
  const partner = fight.state.players.find((other) => other !== player && isUp(other))
  if (!partner || (Math.abs(player.x - partner.x) <= LEASH.x && Math.abs(player.y - partner.y) <= LEASH.y)) {
    player.straining = 0
    return
  }
  Object.assign(player, from)
  if (++player.straining < FETCH_TICKS) return
  player.straining = 0
  warp(fight, partner, player)
  fight.lives.protect(fight.state.players.indexOf(partner), FETCH_PROTECTION_MS)
}

export function movePlayer(fight: Fight, player: HeistPlayer, input: Input): void {
  const { dx, dy } = input
  const steers = dx !== 0 || dy !== 0
  // The press that starts the firing still turns the gun.
  if (steers && !(input.fire && player.firing)) player.facing = { dx, dy }
  player.firing = input.fire
  player.pose = steers ? 'walk' : 'stand'
  const from = placeOf(player)
  walk(fight.state.floor, player, input, fight.loadout.speed)
  holdLeash(fight, player, from)
  if (dx !== 0) push(fight, player, dx, 0, player.x !== from.x)
  if (dy !== 0) push(fight, player, 0, dy, player.y !== from.y)
}
