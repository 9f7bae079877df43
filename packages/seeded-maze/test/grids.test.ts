import fc from 'fast-check'
import { expect, it } from 'vitest'
import {
  addDoors,
  distances,
  eller,
  GridMaze,
  generateGridMaze,
  hexGrid,
  longestPath,
  measure,
  ringGrid,
  solve,
  toSvg,
  triangleGrid,
  wilson,
} from '../src/index.js'
import { chiSquare, maskAlgorithms, times } from './helpers.js'

/** A user's own grid: a row of squares. */
const strip = (size) => ({
  size,
  neighbours: (cell) => [-1, cell + 1 < size ? cell + 1 : -1, -1, cell - 1],
  outline: (x) => [
    { x, y: 0 },
    { x: x + 1, y: 0 },
    { x: x + 1, y: 1 },
    { x, y: 1 },
  ],
})

const side = fc.integer({ min: 1, max: 8 })
const anyGrid = fc.oneof(
  fc.record({ rings: side }).map(ringGrid),
  fc.record({ width: side, height: side }).map(hexGrid),
  fc
    .record({ width: side, height: side })
    .filter(({ width, height }) => width > 1 || height < 3)
    .map(triangleGrid),
  side.map(strip),
)
const anyMaze = (...braids) =>
  fc
    .record({
      grid: anyGrid,
      seed: fc.nat(),
      algorithm: fc.constantFrom(...maskAlgorithms),
      braid: fc.constantFrom(...braids),
    })
    .map(generateGridMaze)
const check = (arbitrary, assertion) =>
  fc.assert(
    fc.property(arbitrary, (value) => void assertion(value)),
    { seed: 1, numRuns: 200 },
  )

function plainSteps(maze, from) {
  const steps = Array(maze.size).fill(-1)
  steps[from] = 0
  const queue = [from]
  for (const cell of queue) {
    for (const next of maze.links(cell).filter((next) => steps[next] < 0)) {
      steps[next] = steps[cell] + 1
      queue.push(next)
    }
  }
  return steps
}

it('neighbours share a side, corner for corner', () =>
  check(anyGrid, (grid) => {
    const edge = (cell, side) => {
      const corners = grid.outline(cell)
      const ends = [corners[side], corners[(side + 1) % corners.length]]
      return [...ends.flatMap(({ x, y }) => [x, y]), ends[0].radius ?? 0].map(
        (value) => Math.round(value * 1e6) + 0,
      )
    }
    for (let cell = 0; cell < grid.size; cell++) {
      grid.neighbours(cell).forEach((next, side) => {
        if (next < 0) return
        const [x1, y1, x2, y2, radius] = edge(next, grid.neighbours(next).indexOf(cell))
        expect(edge(cell, side)).toEqual([x2, y2, x1, y1, 0 - radius])
      })
    }
  }))

it('every algorithm makes a perfect maze on every grid', () =>
  check(anyMaze(0), (maze) => {
    expect(plainSteps(maze, 0)).not.toContain(-1)
    expect(times(maze.size, (cell) => maze.links(cell)).flat()).toHaveLength(2 * (maze.size - 1))
    expect(longestPath(maze)).toHaveLength(
      1 + Math.max(...times(maze.size, (cell) => Math.max(...plainSteps(maze, cell)))),
    )
  }))

it('braid: 1 leaves only the dead ends that have one neighbour', () =>
  check(anyMaze(1), (maze) => {
    for (let cell = 0; cell < maze.size; cell++) {
      expect(maze.links(cell).length).toBeGreaterThanOrEqual(
        Math.min(2, maze.grid.neighbours(cell).filter((next) => next >= 0).length),
      )
    }
  }))

it('the queries agree with a plain search, and JSON keeps the doors', () =>
  check(anyMaze(0, 0.5), (maze) => {
    const border = times(maze.size, (cell) => cell).filter((cell) => maze.grid.neighbours(cell).includes(-1))
    const furthest = Math.max(
      ...border.flatMap((from) => plainSteps(maze, from).filter((_, to) => border.includes(to))),
    )
    const { entrance, exit } = addDoors(maze)
    const path = solve(maze, entrance.cell, exit.cell)
    expect([path[0], path.at(-1), path.length]).toEqual([entrance.cell, exit.cell, furthest + 1])
    expect(path.slice(1).every((cell, index) => maze.links(path[index]).includes(cell))).toBe(true)
    expect([...distances(maze, exit.cell)]).toEqual(plainSteps(maze, exit.cell))
    expect(measure(maze, entrance.cell, exit.cell).length).toBe(furthest)
    const copy = GridMaze.fromJSON(JSON.parse(JSON.stringify(maze)), maze.grid.recipe ? undefined : maze.grid)
    const svg = toSvg(maze, { path, markers: true })
    expect(toSvg(copy, { path, markers: true })).toBe(svg)
    expect(svg).not.toMatch(/NaN|undefined/)
  }))

it('wilson gives each maze the same chance', () => {
  // Four hexagons, with five walls between them, have eight mazes.
  const grid = hexGrid({ width: 2, height: 2 })
  expect(
    chiSquare(
      times(2000, (seed) => generateGridMaze({ grid, seed, algorithm: wilson }).cells.join()),
      8,
    ),
  ).toBeLessThan(24)
})

it('draws a grid of your own, and lifts the pen at a wall', () => {
  const maze = GridMaze.fromJSON({ version: 1, grid: null, cells: [2, 8, 0] }, strip(3))
  expect(maze.centre(2)).toEqual({ x: 2.5, y: 0.5 })
  expect(toSvg(maze, { path: [0, 1, 2] })).toContain('d="M0.5 0.5L1 0.5L1.5 0.5M2.5 0.5h0"')
})

it('draws rings as arcs', () => {
  const svg = toSvg(new GridMaze(ringGrid({ rings: 3 })))
  expect(new Set(svg.match(/A\d+/g))).toEqual(new Set(['A1', 'A2', 'A3']))
  expect(svg).toContain('width="98" height="98"')
})

const generate = (grid, algorithm) => () => generateGridMaze({ grid, seed: 1, algorithm })
it.each([
  ['grid must be one connected piece, got 2 pieces', generate({ ...strip(2), neighbours: () => [-1] })],
  [
    'grid must have cells 0 and 1 differ and list each other once',
    generate({ ...strip(2), neighbours: (cell) => (cell ? [] : [1]) }),
  ],
  [
    'grid.neighbours(0)[0] must be a whole number from -1 to 1, got 2',
    generate({ ...strip(2), neighbours: () => [2] }),
  ],
  ['got "eller"', generate(strip(2), eller)],
  ['rings must be a whole number from 1 to 1000, got 1001', () => ringGrid({ rings: 1001 })],
  ['width * height must be a whole number from 1 to 4194304', () => hexGrid({ width: 4096, height: 4096 })],
  ['width must be 2 or more, to join more than two rows', () => triangleGrid({ width: 1, height: 3 })],
  [
    'grid must be given, for a maze on a grid of your own',
    () => GridMaze.fromJSON(new GridMaze(strip(2)).toJSON()),
  ],
  [
    'json.cells[0] must be open where its neighbours are',
    () => GridMaze.fromJSON({ version: 1, grid: null, cells: [2, 0] }, strip(2)),
  ],
  ['options must be left out for a GridMaze', () => solve(new GridMaze(strip(2)), 0, 1, { cost: () => 2 })],
])('refuses: %s', (message, call) => expect(call).toThrow(message))
