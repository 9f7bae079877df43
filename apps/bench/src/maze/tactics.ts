import assert from 'node:assert/strict'
import {
  type Cell,
  FlowField,
  generateCave,
  generateDungeon,
  generateMaze,
  Random,
  reachable,
  solve,
  type Tiles,
  toTiles,
} from '@retro/seeded-maze'
import EasyStar from 'easystarjs'
import PF from 'pathfinding'
import { type Contender, race } from '../measure.js'
import { report } from '../report.js'
import { pickFloor, times } from './floor.js'
import { reportRace } from './report-race.js'
import { pickTrips, rowsOf, withFinder } from './trips.js'

type Path = Cell[] | null

const TRIPS = 12
const UNITS = 200
const DIAGONAL = { diagonal: true }

function assertSameLengths(ours: Path[], peer: Path[]): void {
  const lengthOf = (path: Path): number => {
    assert(path?.length, 'a trip found no way')
    return path
      .slice(1)
      .reduce((sum, { x, y }, index) => sum + Math.hypot(x - path[index].x, y - path[index].y), 0)
  }
  assert.equal(ours.length, peer.length)
  for (const [trip, path] of ours.entries()) assert(Math.abs(lengthOf(path) - lengthOf(peer[trip])) < 1e-6)
}

/** Flat ground with a few square rocks, which cover about a twentieth of it. */
function openGround(side: number): Tiles {
  const random = new Random(1)
  const data = new Uint8Array(side * side)
  for (let rock = 0; rock < data.length / 2000; rock++) {
    const size = random.between(4, 15)
    const [x, y] = times(2, () => random.int(side - size))
    for (let row = y; row < y + size; row++) data.fill(1, row * side + x, row * side + x + size)
  }
  return { width: side, height: side, data }
}

async function raceDiagonals(name: string, tiles: Tiles, target: number): Promise<void> {
  const trips = pickTrips(tiles, TRIPS)
  // Its default estimate is too high for diagonals, and gives longer paths.
  const finder = PF.JumpPointFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  })
  const result = await race({
    ours: () => () => trips.map(([from, to]) => solve(tiles, from, to, DIAGONAL)),
    peer: withFinder(finder, tiles, trips),
    check: (ours, peer) =>
      assertSameLengths(
        ours,
        peer.map((path) => path.map(([x, y]) => ({ x, y }))),
      ),
    rounds: 7,
  })
  reportRace(`${TRIPS} diagonal paths, ${name}, against pathfinding's jump points`, target, result)
}

/** Every unit finds its whole way to one goal, in four directions. */
async function raceUnits(): Promise<void> {
  const cave = generateCave({ width: 100, height: 100, seed: 1 })
  const [goal, ...units] = pickFloor(cave, UNITS + 1, 1)
  const easystar = new EasyStar.js()
  easystar.setGrid(rowsOf(cave))
  easystar.setAcceptableTiles([0])
  easystar.enableSync()
  const peer = () => (): Path[] => {
    const paths: Path[] = []
    for (const { x, y } of units) easystar.findPath(x, y, goal.x, goal.y, (path) => paths.push(path))
    easystar.calculate()
    return paths
  }
  const field = new FlowField(cave)
  const follow = (unit: Cell): Path => {
    const path = []
    for (let cell: Cell | null = unit; cell; cell = field.step(cell)) path.push(cell)
    return path
  }
  const ways: Record<string, () => Path[]> = {
    'solve for each': () => units.map((unit) => solve(cave, unit, goal)),
    'one FlowField': () => {
      field.aim(goal)
      return units.map(follow)
    },
  }
  for (const [way, work] of Object.entries(ways)) {
    const result = await race({ ours: () => work, peer, check: assertSameLengths, rounds: 5 })
    reportRace(`${UNITS} units in a frame, ${way}, against easystar`, undefined, result)
  }
}

async function compareSizes(work: string, search: (tiles: Tiles, from: Cell) => Path): Promise<void> {
  const onSide = (side: number): Contender<number> => {
    const tiles = { width: side, height: side, data: new Uint8Array(side * side) }
    const from = { x: side / 2, y: side / 2 }
    return () => () => times(2000, () => search(tiles, from)?.length ?? 0).reduce((sum, cells) => sum + cells)
  }
  const { ratio } = await race({ ours: onSide(64), peer: onSide(2048), check: assert.equal })
  report({
    work: `${work}, on 2048 × 2048`,
    measured: `${ratio.toFixed(2)} times its time on 64 × 64`,
    target: 'at most 1.3',
    met: ratio <= 1.3,
  })
}

export async function run(): Promise<void> {
  const size = { width: 200, height: 200, seed: 1 }
  await raceDiagonals(
    'corridors 32 wide',
    toTiles(generateMaze({ width: 10, height: 10, seed: 1 }), { corridorSize: 32 }),
    10,
  )
  await raceDiagonals('open ground', openGround(330), 10)
  await raceDiagonals('a cave', generateCave(size), 2.5)
  await raceDiagonals('a dungeon', generateDungeon(size), 2.5)
  await raceUnits()
  const fiveStepsFrom = ({ x, y }: Cell): Cell => ({ x: x + 5, y })
  await compareSizes('a five-step walk', (tiles, from) => solve(tiles, from, fiveStepsFrom(from)))
  await compareSizes('the same with diagonals', (tiles, from) =>
    solve(tiles, from, fiveStepsFrom(from), DIAGONAL),
  )
  await compareSizes('a range of six', (tiles, from) => reachable(tiles, from, 6))
}
