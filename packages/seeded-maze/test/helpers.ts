import { expect } from 'vitest'
import * as library from '../src/index.js'

export const algorithms = Object.values(library).filter((value) => 'carve' in value)
export const maskAlgorithms = algorithms.filter((algorithm) => algorithm.takesMask)

export const SIDES = [
  { side: 'north', back: 'south', dx: 0, dy: -1 },
  { side: 'east', back: 'west', dx: 1, dy: 0 },
  { side: 'south', back: 'north', dx: 0, dy: 1 },
  { side: 'west', back: 'east', dx: -1, dy: 0 },
] as const

/** What the checks below need, so that they also take several chunks as one. */
export type Grid = Pick<library.Maze, 'width' | 'height' | 'has' | 'isOpen'>

export function cellsOf(maze: Grid) {
  const all = Array.from({ length: maze.width * maze.height }, (_, index) => ({
    x: index % maze.width,
    y: Math.floor(index / maze.width),
  }))
  return all.filter(({ x, y }) => maze.has(x, y))
}

/** A plain breadth-first search, to check the library's against. */
export function plainDistances(maze: Grid, from: library.Cell) {
  const result: number[] = Array(maze.width * maze.height).fill(-1)
  result[from.y * maze.width + from.x] = 0
  const queue = [from]
  for (const { x, y } of queue) {
    for (const { side, dx, dy } of SIDES) {
      const next = (y + dy) * maze.width + x + dx
      if (!maze.isOpen(x, y, side) || !maze.has(x + dx, y + dy) || result[next] >= 0) continue
      result[next] = result[y * maze.width + x] + 1
      queue.push({ x: x + dx, y: y + dy })
    }
  }
  return result
}

export function survey(maze: Grid) {
  const cells = cellsOf(maze)
  const found = { cells: cells.length, passages: 0, doors: 0, oneSided: 0, deadEnds: 0 }
  for (const { x, y } of cells) {
    const open = SIDES.filter(({ side }) => maze.isOpen(x, y, side))
    if (open.length === 1) found.deadEnds++
    for (const { back, dx, dy } of open) {
      if (!maze.has(x + dx, y + dy)) found.doors++
      else if (maze.isOpen(x + dx, y + dy, back)) found.passages += 0.5
      else found.oneSided++
    }
  }
  return { ...found, reached: plainDistances(maze, cells[0]).filter((distance) => distance >= 0).length }
}

export function expectPerfect(maze: Grid) {
  const found = survey(maze)
  expect(found).toMatchObject({ passages: found.cells - 1, reached: found.cells, doors: 0, oneSided: 0 })
}

export function expectWalkable(maze: Grid, path: library.Cell[]) {
  const blocked = path.slice(1).filter((to, index) => {
    const { x, y } = path[index]
    return !SIDES.some(({ side, dx, dy }) => x + dx === to.x && y + dy === to.y && maze.isOpen(x, y, side))
  })
  expect(blocked).toEqual([])
}

/** A shape drawn with `#` for each cell. */
export function drawn(...rows: string[]) {
  return { width: rows[0].length, height: rows.length, mask: (x: number, y: number) => rows[y][x] === '#' }
}

/** A ragged shape in one piece: the cells that a random walk touches. */
export function blob(width: number, height: number, seed: number) {
  const random = new library.Random(seed)
  const inside = new Set<string>()
  let [x, y] = [random.int(width), random.int(height)]
  for (let steps = random.int(width * height * 2); steps >= 0; steps--) {
    inside.add(`${x},${y}`)
    const { dx, dy } = random.pick(SIDES)
    x = Math.min(Math.max(x + dx, 0), width - 1)
    y = Math.min(Math.max(y + dy, 0), height - 1)
  }
  return { width, height, mask: (x: number, y: number) => inside.has(`${x},${y}`) }
}

/** Pearson's statistic for outcomes that should be equally likely. */
export function chiSquare(outcomes: unknown[], kinds: number) {
  const counts = new Map<unknown, number>()
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1)
  expect(counts.size).toBe(kinds)
  const expected = outcomes.length / kinds
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)
}

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index))
