import assert from 'node:assert/strict'
import * as mazes from '@retro/seeded-maze'
import type { Contender } from '../measure.js'
import { reportScaling } from './scaling.js'

type Size = { width: number; height: number; seed: number }

const corners = ({ width, height }: Size): [mazes.Cell, mazes.Cell] => [
  { x: 0, y: 0 },
  { x: width - 1, y: height - 1 },
]
const cost = (x: number, y: number): number => 1 + ((x ^ y) & 3)

/** Work on a map that is made beforehand. */
function on<Map>(
  make: (size: Size) => Map,
  work: (map: Map, size: Size) => unknown,
): (size: Size) => Contender<unknown> {
  return (size) => () => {
    const map = make(size)
    return () => work(map, size)
  }
}
const making = (make: (size: Size) => unknown): ((size: Size) => Contender<unknown>) =>
  on((size) => size, make)

const { generateCave: cave, generateMaze: maze } = mazes
const hexagons = (size: Size, algorithm?: mazes.Algorithm): mazes.GridMaze =>
  mazes.generateGridMaze({ grid: mazes.hexGrid(size), seed: size.seed, algorithm })
/** Open ground with about one tree in a row, so that what can be seen grows with the map. */
const park = ({ width, height, seed }: Size): mazes.Tiles => {
  const { chance } = new mazes.Random(seed)
  return { width, height, data: new Uint8Array(width * height).map(() => Number(chance(1 / width))) }
}

const WORK: Record<string, (size: Size) => Contender<unknown>> = {
  generateCave: making(cave),
  generateDungeon: making((size) => mazes.generateDungeon({ ...size, locks: 3 })),
  'symmetry, wrap and a hall': making((size) =>
    maze({ ...size, symmetry: 'x', wrap: 'xy', halls: [{ x: 9, y: 9, width: 30, height: 30 }] }),
  ),
  'a mask in pieces': making((size) =>
    maze({ ...size, mask: (x, y) => x % 20 > 0 && y % 20 > 0, pieces: 'each' }),
  ),
  ...Object.fromEntries(
    Object.values(mazes.ALGORITHMS)
      .filter(({ takesMask }) => takesMask)
      .map((algorithm) => [`${algorithm.name} on hexagons`, making((size) => hexagons(size, algorithm))]),
  ),
  rings: making(({ width, seed }) =>
    mazes.generateGridMaze({ grid: mazes.ringGrid({ rings: Math.round(width * 0.6) }), seed }),
  ),
  triangles: making((size) => mazes.generateGridMaze({ grid: mazes.triangleGrid(size), seed: size.seed })),
  'solve in a cave': on(cave, (map) => mazes.solve(map, map.start, map.exit)),
  'solve with costs and diagonals': on(cave, (map) =>
    mazes.solve(map, map.start, map.exit, { cost, diagonal: true }),
  ),
  distances: on(maze, (map, size) => mazes.distances(map, corners(size)[0])),
  'distances on hexagons': on(hexagons, (map) => mazes.distances(map, 0)),
  longestPath: on(maze, (map) => mazes.longestPath(map)),
  addDoors: on(maze, (map) => mazes.addDoors(map)),
  measure: on(maze, (map, size) => mazes.measure(map, ...corners(size))),
  FlowField: on(cave, (map) => new mazes.FlowField(map).aim(map.exit) ?? map),
  'FlowField with costs': on(cave, (map) => new mazes.FlowField(map, { cost }).aim(map.exit) ?? map),
  fieldOfView: on(park, (map) => {
    let seen = 0
    mazes.fieldOfView(map, { x: map.width >> 1, y: map.height >> 1 }, Infinity, () => seen++)
    return seen
  }),
}

export async function run(): Promise<void> {
  for (const [name, work] of Object.entries(WORK)) {
    await reportScaling({
      name,
      sides: [256, 810],
      rounds: name.startsWith('wilson') ? 9 : 5,
      limit: 2,
      contender: (side, seed) => work({ width: side, height: side, seed }),
      check: (result) => assert(result, `${name} gave nothing`),
    })
  }
}
