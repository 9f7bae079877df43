import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { generateCave, generateDungeon, solve, type Tiles } from '@retro/seeded-maze'
import PF from 'pathfinding'
import { type Contender, median, type RaceResult, race, timeRounds } from '../measure.js'
import { reportRace } from './report-race.js'
import { pickTrips, withFinder } from './trips.js'

interface Planner {
  search(fromX: number, fromY: number, toX: number, toY: number, path: number[]): number
}

const require = createRequire(import.meta.url)
// These two ship no types.
const ndarray: (data: Uint8Array, shape: number[], stride: number[]) => unknown = require('ndarray')
const createPlanner: (grid: unknown) => Planner = require('l1-path-finder')

/** Those that promise a shortest path. IDA* does too, and takes minutes. */
const FINDERS = {
  'A*': new PF.AStarFinder(),
  'breadth first': new PF.BreadthFirstFinder(),
  'two-way breadth first': new PF.BiBreadthFirstFinder(),
  Dijkstra: new PF.DijkstraFinder(),
  'jump points': PF.JumpPointFinder({ diagonalMovement: PF.DiagonalMovement.Never }),
}
const TRIPS = 30

async function runMap(name: string, tiles: Tiles, target: number): Promise<void> {
  const trips = pickTrips(tiles, TRIPS)
  const ours = () => (): number[] => trips.map(([from, to]) => (solve(tiles, from, to)?.length ?? 0) - 1)
  const against = (peer: Contender<number[]>): Promise<RaceResult> =>
    race({ ours, peer, check: (a, b) => assert.deepEqual(a, b) })

  const peers = []
  for (const [finder, peer] of Object.entries(FINDERS)) {
    const prepare = withFinder(peer, tiles, trips)
    const contender = () => {
      const findAll = prepare()
      return () => findAll().map((path) => path.length - 1)
    }
    peers.push({ finder, contender, ms: median(await timeRounds(3, contender)) })
  }
  const [fastest] = peers.sort((a, b) => a.ms - b.ms)
  reportRace(
    `${TRIPS} paths in a ${name}, against pathfinding's fastest, ${fastest.finder}`,
    target,
    await against(fastest.contender),
  )

  const plan = (): Planner =>
    createPlanner(ndarray(tiles.data, [tiles.width, tiles.height], [1, tiles.width]))
  const search = (planner: Planner): number[] =>
    trips.map(([from, to]) => planner.search(from.x, from.y, to.x, to.y, []))
  const planner = plan()
  reportRace(
    '  against l1-path-finder, with its set-up',
    undefined,
    await against(() => () => search(plan())),
  )
  reportRace('  against l1-path-finder, without', undefined, await against(() => () => search(planner)))
}

export async function run(): Promise<void> {
  const size = { width: 200, height: 200, seed: 1 }
  await runMap('cave of 200 × 200', generateCave(size), 12)
  await runMap('dungeon of 200 × 200', generateDungeon(size), 4)
}
