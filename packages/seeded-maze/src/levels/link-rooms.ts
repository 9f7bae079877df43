import { chooseActive } from '../algorithms/growing-tree.js'
import { randomBelow, type Stream, takeRandom } from '../random/stream.js'
import type { Cell } from '../types.js'
import type { Passage, Site } from './place-rooms.js'

// Chooses which of the possible corridors are dug, and which of those are locked.

export function farEnd({ from, to }: Passage, site: Site): Site {
  return from === site ? to : from
}

export function centreOf({ floor }: Site): Cell {
  return { x: floor.x + (floor.width >> 1), y: floor.y + (floor.height >> 1) }
}

/** Connects all the sites without a loop, mostly in long chains, as `growingTree` does. */
export function digTree(stream: Stream, sites: Site[]): void {
  const isJoined = (site: Site): boolean => site.passages.some((passage) => passage.isDug)
  const active = [sites[randomBelow(stream, sites.length)]]
  while (active.length > 0) {
    const index = chooseActive(stream, active.length)
    const site = active[index]
    const ways = site.passages.filter((passage) => !isJoined(farEnd(passage, site)))
    if (ways.length === 0) {
      active[index] = active[active.length - 1]
      active.pop()
    } else {
      const passage = takeRandom(stream, ways)
      passage.isDug = true
      active.push(farEnd(passage, site))
    }
  }
}

/** Sets each site's `distance` and `back` along the dug corridors, and returns the sites, each after the one it is reached from. */
export function explore(sites: Site[], start: Site): Site[] {
  for (const site of sites) site.distance = -1
  start.distance = 0
  start.back = undefined
  const reached = [start]
  for (const site of reached) {
    const here = centreOf(site)
    for (const passage of site.passages) {
      const next = farEnd(passage, site)
      if (!passage.isDug || next.distance >= 0) continue
      const there = centreOf(next)
      next.distance = site.distance + Math.abs(there.x - here.x) + Math.abs(there.y - here.y)
      next.back = passage
      reached.push(next)
    }
  }
  return reached
}

/** The room with the greatest `distance`, of sites that include one. */
export function furthestRoom(sites: Site[]): Site {
  return sites
    .filter((site) => site.isRoom)
    .reduce((far, site) => (site.distance > far.distance ? site : far))
}

/** After `explore`, the corridors from its start to this site that lead out of a room, in order. */
export function doorwaysTo(end: Site): Passage[] {
  const doorways: Passage[] = []
  for (let site = end; site.back; site = farEnd(site.back, site)) {
    if (farEnd(site.back, site).isRoom) doorways.push(site.back)
  }
  return doorways.reverse()
}

/** Digs a share of the spare corridors, of those that lead round no locked door. */
export function digLoops(stream: Stream, sites: Site[], share: number): void {
  const spare: Passage[] = []
  for (const site of sites) {
    for (const passage of site.passages) {
      if (!passage.isDug && passage.from === site && site.zone === passage.to.zone) spare.push(passage)
    }
  }
  for (let count = Math.ceil(spare.length * share); count > 0; count--) takeRandom(stream, spare).isDug = true
}

/** Takes back each corridor that ends at a junction with no other way out. */
export function pruneJunctions(sites: Site[]): void {
  const doubtful = sites.filter((site) => !site.isRoom)
  for (const site of doubtful) {
    const dug = site.passages.filter((passage) => passage.isDug)
    if (site.isRoom || dug.length !== 1) continue
    dug[0].isDug = false
    doubtful.push(farEnd(dug[0], site))
  }
}
