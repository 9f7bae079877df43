import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { blankMaze, carveSteps, eller, generateMaze, kruskal, openWall, wilson } from '../src/index.js'
import {
  algorithms,
  blob,
  cellsOf,
  chiSquare,
  drawn,
  expectPerfect,
  maskAlgorithms,
  survey,
  times,
} from './helpers.js'

const side = (max: number) => fc.integer({ min: 1, max })

it('exports ten algorithms, six of which take a mask', () => {
  expect(algorithms).toHaveLength(10)
  expect(maskAlgorithms.map(({ name }) => name).sort()).toEqual([
    'backtracker',
    'growingTree',
    'huntAndKill',
    'kruskal',
    'prim',
    'wilson',
  ])
})

describe.each(algorithms)('$name', (algorithm) => {
  it('is perfect at every size up to 9 × 9', () => {
    for (let width = 1; width <= 9; width++) {
      for (let height = 1; height <= 9; height++) {
        expectPerfect(generateMaze({ width, height, seed: `${width} ${height}`, algorithm }))
      }
    }
  })

  it('is perfect at any size and seed', () => {
    const property = fc.property(side(70), side(20), fc.string(), (width, height, seed) => {
      expectPerfect(generateMaze({ width, height, seed, algorithm }))
    })
    fc.assert(property, { seed: 1, numRuns: 40 })
  })

  it('is perfect at widths around a multiple of 32, on thin grids and on a large one', () => {
    const sizes = [
      ...[31, 32, 33, 34, 63, 64, 65, 66].map((width) => [width, 6]),
      [1, 500],
      [500, 1],
      [2, 300],
      [190, 180],
    ]
    for (const [width, height] of sizes) expectPerfect(generateMaze({ width, height, seed: 2, algorithm }))
  })

  it('gives a 10 × 10 maze 99 passages', () => {
    for (let seed = 0; seed < 20; seed++) {
      expect(survey(generateMaze({ width: 10, height: 10, seed, algorithm }))).toMatchObject({
        passages: 99,
        reached: 100,
      })
    }
  })

  it('has steps that rebuild the same maze, each opening one new wall', () => {
    const property = fc.property(
      side(40),
      side(12),
      fc.nat(),
      fc.constantFrom(0, 0.5, 1),
      fc.boolean(),
      (width, height, seed, braid, masked) => {
        const shape = masked && algorithm.takesMask ? blob(width, height, seed) : { width, height }
        const options = { ...shape, seed, algorithm, braid }
        const steps = carveSteps(options)
        const rebuilt = blankMaze(shape)
        for (const step of steps) openWall(rebuilt, step)
        expect(rebuilt.toJSON()).toEqual(generateMaze(options).toJSON())
        expect(steps).toHaveLength(survey(rebuilt).passages)
      },
    )
    fc.assert(property, { seed: 2, numRuns: 40 })
  })
})

describe.each(maskAlgorithms)('$name with a mask', (algorithm) => {
  it('fills exactly the cells of any shape', () => {
    const property = fc.property(side(16), side(16), fc.nat(), (width, height, seed) => {
      const shape = blob(width, height, seed)
      const maze = generateMaze({ ...shape, seed, algorithm })
      expectPerfect(maze)
      expect(cellsOf(maze)).toEqual(
        cellsOf(blankMaze({ width, height })).filter(({ x, y }) => shape.mask(x, y)),
      )
    })
    fc.assert(property, { seed: 3, numRuns: 100 })
  })

  it('reaches parts that can only be entered from below', () => {
    const shape = drawn(
      '#.#.#.#####', //
      '#.#.#.#...#',
      '#.#.#.#.#.#',
      '#.#.#.###.#',
      '#.#.#.....#',
      '###########',
    )
    for (let seed = 0; seed < 30; seed++) expectPerfect(generateMaze({ ...shape, seed, algorithm }))
  })
})

it('wilson makes each of the 192 mazes of 3 × 3 equally often', () => {
  const mazes = times(192 * 100, (seed) =>
    generateMaze({ width: 3, height: 3, seed, algorithm: wilson }).cells.join(),
  )
  // With 191 degrees of freedom, a fair generator passes 257 one time in a thousand.
  expect(chiSquare(mazes, 192)).toBeLessThan(257)
})

it.each([eller, kruskal, wilson])('$name has no grain', (algorithm) => {
  const maze = generateMaze({ width: 200, height: 200, seed: 1, algorithm })
  const eastward = cellsOf(maze).filter(({ x, y }) => maze.isOpen(x, y, 'east')).length
  expect(Math.abs(eastward / 40_000 - 0.5)).toBeLessThan(0.04)
})
