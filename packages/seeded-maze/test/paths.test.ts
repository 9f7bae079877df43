import fc from 'fast-check'
import { expect, it } from 'vitest'
import { berzerkRoom, distances, generateMaze, longestPath, Maze, openWall, solve } from '../src/index.js'
import { algorithms, blob, cellsOf, drawn, expectWalkable, plainDistances, SIDES } from './helpers.js'

const side = fc.integer({ min: 1, max: 12 })
const mazes = (...braids: number[]) =>
  fc
    .tuple(side, side, fc.nat(), fc.constantFrom(...algorithms), fc.constantFrom(...braids), fc.boolean())
    .map(([width, height, seed, algorithm, braid, masked]) => {
      const shape = masked && algorithm.takesMask ? blob(width, height, seed) : { width, height }
      return generateMaze({ ...shape, seed, algorithm, braid })
    })

it('solve and distances agree with each other and with a plain search', () => {
  const property = fc.property(mazes(0, 0.5, 1), fc.nat(), fc.nat(), (maze, first, second) => {
    const cells = cellsOf(maze)
    const [from, to] = [cells[first % cells.length], cells[second % cells.length]]
    const found = distances(maze, from)
    expect([...found]).toEqual(plainDistances(maze, from))
    const path = solve(maze, from, to) ?? []
    expect(path).toHaveLength(found[to.y * maze.width + to.x] + 1)
    expect([path[0], path.at(-1)]).toEqual([from, to])
    expectWalkable(maze, path)
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

it('solves 1000 × 1000', () => {
  const maze = generateMaze({ width: 1000, height: 1000, seed: 1 })
  const path = solve(maze, { x: 0, y: 0 }, { x: 999, y: 999 }) ?? []
  expect(path.at(-1)).toEqual({ x: 999, y: 999 })
  expectWalkable(maze, path)
})

it('finds no way into a sealed part', () => {
  const maze = new Maze(3, 1)
  openWall(maze, { x: 0, y: 0, side: 'east' })
  expect(solve(maze, { x: 0, y: 0 }, { x: 2, y: 0 })).toBeNull()
  expect(distances(maze, { x: 0, y: 0 })).toEqual(Int32Array.of(0, 1, -1))
})

it('finds no way from or to a gap in the mask', () => {
  const maze = generateMaze({ ...drawn('#.', '##'), seed: 1 })
  const [cell, gap] = [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
  ]
  expect([solve(maze, cell, gap), solve(maze, gap, cell), solve(maze, gap, gap)]).toEqual([null, null, null])
  expect(distances(maze, gap)).toEqual(Int32Array.of(-1, -1, -1, -1))
})

it('never walks out through a door', () => {
  const property = fc.property(mazes(0), (maze) => {
    const cells = cellsOf(maze)
    const before = [distances(maze, cells[0]), longestPath(maze)]
    for (const { x, y } of cells) {
      for (const { side, dx, dy } of SIDES) if (!maze.has(x + dx, y + dy)) openWall(maze, { x, y, side })
    }
    expect([distances(maze, cells[0]), longestPath(maze)]).toEqual(before)
  })
  fc.assert(property, { seed: 2 })
})

it('longestPath is the longest of a perfect maze', () => {
  const property = fc.property(mazes(0), (maze) => {
    const path = longestPath(maze)
    expectWalkable(maze, path)
    expect(path).toHaveLength(
      1 + Math.max(...cellsOf(maze).map((cell) => Math.max(...distances(maze, cell)))),
    )
  })
  fc.assert(property, { seed: 3 })
})

it('longestPath takes no detour in a maze with loops', () => {
  const property = fc.property(mazes(0.5, 1), (maze) => {
    const path = longestPath(maze)
    expectWalkable(maze, path)
    expect(solve(maze, path[0], path[path.length - 1])).toHaveLength(path.length)
  })
  fc.assert(property, { seed: 4 })
})

it('longestPath looks in every piece', () => {
  expect(longestPath(Maze.fromJSON({ version: 1, width: 5, height: 1, rows: ['02a80'] }))).toHaveLength(3)
  expect(longestPath(berzerkRoom(245, 0).maze).length).toBeGreaterThan(6)
  expect(longestPath(new Maze(300, 300))).toEqual([{ x: 0, y: 0 }])
})
