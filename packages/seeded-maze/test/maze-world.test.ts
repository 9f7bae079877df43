import fc from 'fast-check'
import { expect, it } from 'vitest'
import { MazeWorld } from '../src/index.js'
import { algorithms, type Grid, survey, times } from './helpers.js'

const MAX = Number.MAX_SAFE_INTEGER
const options = { seed: 'cat', width: 8, height: 8 }

/** Three by three chunks as one grid. */
function stitch(world: MazeWorld, left: number, top: number): Grid {
  const { width, height } = world
  const chunks = times(3, (row) => times(3, (column) => world.chunk(left + column, top + row)))
  return {
    width: 3 * width,
    height: 3 * height,
    has: (x, y) => x >= 0 && x < 3 * width && y >= 0 && y < 3 * height,
    isOpen: (x, y, side) =>
      chunks[Math.floor(y / height)][Math.floor(x / width)].isOpen(x % width, y % height, side),
  }
}

it('has chunks that agree at their borders and connect, anywhere on the plane', () => {
  const side = fc.integer({ min: 1, max: 7 })
  const place = fc.oneof(
    fc.constantFrom(-1, 2 ** 31 - 1, 2 ** 32 - 1, -(2 ** 32) - 1, MAX - 2, -MAX),
    fc.integer({ min: -MAX, max: MAX - 2 }),
  )
  const property = fc.property(
    side,
    side,
    fc.string(),
    fc.constantFrom(...algorithms),
    place,
    place,
    (width, height, seed, algorithm, left, top) => {
      const cells = 9 * width * height
      // Nine perfect mazes, twelve doors between them and twelve to the outside.
      expect(survey(stitch(new MazeWorld({ width, height, seed, algorithm }), left, top))).toMatchObject({
        reached: cells,
        passages: cells - 9 + 12,
        doors: 12,
        oneSided: 0,
      })
    },
  )
  fc.assert(property, { seed: 1, numRuns: 200 })
})

it('makes a chunk from the seed and its coordinates alone', () => {
  const world = new MazeWorld(options)
  world.chunk(5, 5)
  world.chunk(0, 3).cells.fill(0)
  expect(world.chunk(-0, 3)).toEqual(new MazeWorld(options).chunk(0, 3))
  expect(world.chunk(0, 3)).not.toEqual(new MazeWorld({ ...options, seed: 'dog' }).chunk(0, 3))
})

it('does not repeat when coordinates are swapped, negated or 2^32 apart', () => {
  const world = new MazeWorld(options)
  const places = [0, 1, -1, 11, 2 ** 32, 2 ** 32 + 1, -(2 ** 32), MAX, MAX - 1]
  const chunks = places.flatMap((x) => places.map((y) => world.chunk(x, y).cells.join()))
  expect(new Set(chunks).size).toBe(places.length ** 2)
})

it('braids its chunks', () => {
  expect(survey(stitch(new MazeWorld({ ...options, braid: 1 }), 0, 0))).toMatchObject({
    deadEnds: 0,
    oneSided: 0,
  })
})
