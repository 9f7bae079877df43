import type { Cell, Tiles } from '@retro/seeded-maze'
import PF from 'pathfinding'
import { pickFloor, times } from './floor.js'

export type Trip = [from: Cell, to: Cell]

export function pickTrips(tiles: Tiles, count: number): Trip[] {
  const ends = pickFloor(tiles, 2 * count, 1)
  return times(count, (trip): Trip => [ends[trip], ends[trip + count]])
}

export function rowsOf({ width, height, data }: Tiles): number[][] {
  return times(height, (y) => [...data.subarray(y * width, (y + 1) * width)])
}

/** A search uses up the peer's grid, but building new ones is not held against it. */
export function withFinder(finder: PF.Finder, tiles: Tiles, trips: Trip[]): () => () => number[][][] {
  const grid = new PF.Grid(rowsOf(tiles))
  return () => {
    const grids = trips.map(() => grid.clone())
    return () => trips.map(([from, to], trip) => finder.findPath(from.x, from.y, to.x, to.y, grids[trip]))
  }
}
