import assert from 'node:assert/strict'
import { type Cell, Random, type Tiles } from '@retro/seeded-maze'

export function floorOf({ width, data }: Tiles): Cell[] {
  const floor: Cell[] = []
  data.forEach((wall, tile) => {
    if (wall === 0) floor.push({ x: tile % width, y: Math.floor(tile / width) })
  })
  return floor
}

export function pickFloor(tiles: Tiles, count: number, seed: number): Cell[] {
  return new Random(seed).sample(floorOf(tiles), count)
}

/** Throws unless there is floor and all of it connects. It uses none of the code being measured. */
export function assertConnected({ width, data }: Tiles): void {
  const closed = data.slice()
  const reached = [data.indexOf(0)]
  assert(reached[0] >= 0, 'the map has no floor')
  closed[reached[0]] = 1
  for (const tile of reached) {
    for (const next of [tile - width, tile + 1, tile + width, tile - 1]) {
      if (closed[next] !== 0) continue
      closed[next] = 1
      reached.push(next)
    }
  }
  assert(!closed.includes(0), 'the floor is in several pieces')
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index))
}
