import { type Cell, distances, FlowField } from '@retro/seeded-maze'
import { gap, type Point } from '../../common/geometry.js'
import { FLOORS } from '../content/floors.js'
import { FIRST_PACK, PACKS } from '../content/packs.js'
import type { PickupKind } from '../content/pickups.js'
import type { HeistRobotKind } from '../content/robots.js'
import { difficultyOn } from '../difficulty.js'
import { around, cellsOf, centreOf, type Grid, indexOf, isGround, middleOf, stepsAlong } from './grid.js'
import { innerCells, isFree, reserve, type Site } from './site.js'

export interface PlacedPickup extends Point {
  kind: PickupKind
}

export interface PlacedRobot extends Point {
  kind: HeistRobotKind
  pack: number
}

/** The most robots that a floor starts with. */
const MAX_PLACED = 80
/** In tiles. No robot starts nearer to the players than `SAFE_GROUND`, by foot. */
const SAFE_GROUND = 9
const PACKS_APART = 9
const HOARDS_APART = 8
const LEAST_DETOUR = 5
const COINS_IN_A_ROW = 4
const COIN_ROWS_APART = 22

/** Hoards where the way leads nowhere, the best furthest from it, each with coins that lead there. Returns the hoards too. */
export function placeLoot(site: Site, ways: Grid, route: Cell[]): { loot: PlacedPickup[]; hoards: Cell[] } {
  const loot: PlacedPickup[] = []
  const put = (kind: PickupKind, cell: Cell): void => {
    if (!isFree(site, cell)) return
    reserve(site, cell)
    loot.push({ kind, ...centreOf(cell) })
  }
  const toRoute = new FlowField(ways)
  toRoute.aim(route)

  const prizes: PickupKind[] = [FLOORS[site.floor.kind].prize, 'cash', 'gem', 'gem', 'gem']
  const hoards: Cell[] = []
  const remote = innerCells(site.floor).filter((cell) => toRoute.distance(cell) >= LEAST_DETOUR)
  for (const cell of remote.sort((a, b) => toRoute.distance(b) - toRoute.distance(a))) {
    if (hoards.length === prizes.length) break
    if (!isFree(site, cell) || hoards.some((other) => gap(cell, other) < HOARDS_APART)) continue
    put(prizes[hoards.length], cell)
    hoards.push(cell)
    for (const steps of [2, 4, 6]) put('coin', stepsAlong(toRoute, cell, steps))
  }
  for (const [step, cell] of route.entries()) {
    if (step >= 3 && (step - 3) % COIN_ROWS_APART < COINS_IN_A_ROW) put('coin', cell)
  }
  return { loot, hoards }
}

/** A pack just beyond the start, one in each room, and more along the way and by the best hoards. */
export function placeRobots(site: Site, ways: Grid, route: Cell[], hoards: Cell[]): PlacedRobot[] {
  const { floor, number, random } = site
  const fromStart = distances(ways, route[0])
  const walk = (cell: Cell): number =>
    isGround(floor, cell.x, cell.y) ? fromStart[indexOf(floor, cell)] : -1
  const isBeyondStart = (cell: Cell): boolean => walk(cell) >= SAFE_GROUND + 2
  const rooms = floor.rooms.map(middleOf)
  const posts: Cell[] = []
  for (const cell of [
    ...route.filter(isBeyondStart).slice(0, 1),
    ...rooms,
    ...route,
    ...hoards.slice(0, 2),
  ]) {
    if (isBeyondStart(cell) && posts.every((post) => gap(cell, post) >= PACKS_APART)) posts.push(cell)
  }

  const mixes = PACKS.filter(({ from }) => from <= number).map(
    ({ from, robots }): [HeistRobotKind[], number] => [robots, from === number ? 2 : 1],
  )
  const robots = posts.flatMap((post, pack) => {
    const mix = number === 1 && pack === 0 ? FIRST_PACK.robots : random.weighted(mixes)
    const kinds = [...mix, ...mix.slice(0, difficultyOn(number).reinforcements)]
    // The walk from the start tells this side of a wall from the other.
    const spots = cellsOf(around(post, 2)).filter(
      (cell) => walk(cell) >= SAFE_GROUND && Math.abs(walk(cell) - walk(post)) <= 4,
    )
    return random
      .shuffle(spots)
      .slice(0, kinds.length)
      .map((cell, at) => ({ kind: kinds[at], pack, ...centreOf(cell) }))
  })
  return robots.slice(0, MAX_PLACED)
}
