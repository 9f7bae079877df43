import { expect, it, vi } from 'vitest'
import {
  berzerkRoom,
  carveSteps,
  distances,
  eller,
  generateMaze,
  longestPath,
  Maze,
  MazeWorld,
  neighbour,
  openWall,
  Random,
  solve,
  toSvg,
  toText,
  toTiled,
  toTiles,
} from '../src/index.js'
import { algorithms, drawn } from './helpers.js'

const options = { width: 2, height: 2, seed: 1 }
const generate = (changes) => () => generateMaze({ ...options, ...changes })
const load = (changes) => () =>
  Maze.fromJSON({ version: 1, width: 2, height: 2, rows: ['6c', '11'], ...changes })
const maze = generateMaze({ ...drawn('#.', '##'), seed: 1 })
const random = new Random(1)
const corner = { x: 0, y: 0 }

function expectRefusal(call, type, message) {
  expect(call).toThrow(type)
  expect(call).toThrow(new type(message))
}

it.each([
  ['options must be an object, got undefined', () => generateMaze()],
  ['width must be a whole number from 1 to 67108864, got "2"', generate({ width: '2' })],
  ['seed must be a string, a finite number or a BigInt, got undefined', generate({ seed: undefined })],
  ['seed must be a string, a finite number or a BigInt, got true', generate({ seed: true })],
  ['seed must be a string, a finite number or a BigInt, got null', () => new Random(null)],
  ['algorithm must be an imported algorithm, got "prim"', generate({ algorithm: 'prim' })],
  ['braid must be a number from 0 to 1, got true', generate({ braid: true })],
  ['mask must be a function, got an array', generate({ mask: [] })],
  ['mask must be left out of a world, got a function', () => new MazeWorld({ ...options, mask: () => true })],
  ['json must be an object, got "{}"', () => Maze.fromJSON('{}')],
  ['json.version must be 1 or 2, got undefined', () => Maze.fromJSON({})],
  ['json.rows must be an array, got "6c"', load({ rows: '6c' })],
  ['json.rows[1] must be 2 of the characters 0-9 and a-g, got 11', load({ rows: ['6c', 11] })],
  ['maze must be a Maze, got an object', () => toTiles(maze.toJSON())],
  ['map must be a Maze or Tiles, got null', () => longestPath(null)],
  ['to must be an object, got undefined', () => solve(maze, corner)],
  ['from must be an object, got an array', () => distances(maze, [0, 0])],
  ['from.x must be a whole number from 0 to 1, got undefined', () => distances(maze, {})],
  ['path must be an array, got an object', () => toSvg(maze, { path: corner })],
  ['cell must be an object, got 0', () => neighbour(0, 'east')],
  ['side must be "north" or "east" or "south" or "west", got undefined', () => neighbour(corner)],
  ['wall must be a string, got 1', () => toText(maze, { wall: 1 })],
  ['wallColor must be a string, got 255', () => toSvg(maze, { wallColor: 255 })],
  ['list must be an array, got "abc"', () => random.shuffle('abc')],
  ['label must be a string, a finite number or a BigInt, got undefined', () => random.fork()],
  ['snapshot must be an object, got null', () => random.restore(null)],
  ['snapshot.key must be an array, got undefined', () => random.restore({ version: 1 })],
])('TypeError: %s', (message, call) => expectRefusal(call, TypeError, message))

it.each([
  ['width must be a whole number from 1 to 67108864, got 0', generate({ width: 0 })],
  ['height must be a whole number from 1 to 67108864, got 2.5', generate({ height: 2.5 })],
  ['seed must be a string, a finite number or a BigInt, got NaN', generate({ seed: Number.NaN })],
  ['braid must be a number from 0 to 1, got 30', generate({ braid: 30 })],
  ['mask must be one connected piece, got 0 pieces', generate(drawn('..', '..'))],
  ['mask must be one connected piece, got 2 pieces', generate(drawn('.#', '#.'))],
  ['mask must be one connected piece, got 3 pieces', generate(drawn('#.#', '...', '###'))],
  ['json.version must be 1 or 2, got 3', load({ version: 3 })],
  ['json.rows.length must be 2, got 1', load({ rows: ['6c'] })],
  ['json.rows[0] must be 2 of the characters 0-9 and a-g, got "6"', load({ rows: ['6', '11'] })],
  ['json.rows[0] must be 2 of the characters 0-9 and a-g, got "6z"', load({ rows: ['6z', '11'] })],
  ['json.rows[0][1] must be open where its neighbours are, got "4"', load({ rows: ['64', '11'] })],
  ['json.rows[1][0] must be open where its neighbours are, got "0"', load({ rows: ['6c', '01'] })],
  ['x must be a whole number, got 0.5', () => maze.has(0.5, 0)],
  ['y must be a whole number, got NaN', () => berzerkRoom(0, Number.NaN)],
  ['side must be "north" or "east" or "south" or "west", got "up"', () => maze.isOpen(0, 0, 'up')],
  ['cell.y must be a whole number, got 0.5', () => neighbour({ x: 0, y: 0.5 }, 'east')],
  ['opening must be inside the mask, got 1, 0', () => openWall(maze, { x: 1, y: 0, side: 'west' })],
  ['to.y must be a whole number from 0 to 1, got 2', () => solve(maze, corner, { x: 0, y: 2 })],
  [
    'path[1].x must be a whole number from 0 to 1, got -1',
    () => toSvg(maze, { path: [corner, { x: -1, y: 0 }] }),
  ],
  ['cellSize must be a finite number above 0, got 0', () => toSvg(maze, { cellSize: 0 })],
  ['tileSize must be a whole number from 1 to 4096, got 0.5', () => toTiled(maze, { tileSize: 0.5 })],
  [
    'x must be a whole number within ±(2^53 - 1), got 9007199254740992',
    () => new MazeWorld(options).chunk(2 ** 53, 0),
  ],
  ['width must be a whole number from 1 to 67108864, got -1', () => new MazeWorld({ ...options, width: -1 })],
  ['count must be a whole number from 1 to 9007199254740991, got 0', () => random.int(0)],
  ['max must be a whole number from 6 to 9007199254740991, got 1', () => random.between(6, 1)],
  ['probability must be a number from 0 to 1, got 25', () => random.chance(25)],
  ['list.length must be 1 or more, got 0', () => random.pick([])],
  ['count must be a whole number from 0 to 2, got 3', () => random.sample([1, 2], 3)],
])('RangeError: %s', (message, call) => expectRefusal(call, RangeError, message))

it.each(algorithms.filter(({ takesMask }) => !takesMask))('$name refuses a mask', (algorithm) => {
  expectRefusal(
    generate({ algorithm, mask: () => true }),
    RangeError,
    `algorithm must be one that takes a mask, got "${algorithm.name}"`,
  )
})

it('refuses more than 2^26 cells before asking the mask', () => {
  const mask = vi.fn()
  expectRefusal(
    generate({ width: 8193, height: 8192, mask }),
    RangeError,
    'width * height must be a whole number from 1 to 67108864, got 67117056',
  )
  expect(generate({ width: 2 ** 26, height: 2 ** 26 })).toThrow('width * height must be')
  expect(load({ width: 1e6, height: 1e6 })).toThrow('width * height must be')
  expect(mask).not.toHaveBeenCalled()
  expect(new Maze(8192, 8192).has(8191, 8191)).toBe(true)
})

it('refuses a result that would not fit a heap of 512 MB', () => {
  const maze = new Maze(4096, 4096)
  const tooMany = (what, most, got) => `${what} must be a whole number from 1 to ${most}, got ${got}`
  expectRefusal(
    () => carveSteps({ width: 4096, height: 4096, seed: 1 }),
    RangeError,
    tooMany('width * height', 2 ** 23, 2 ** 24),
  )
  expect(() => carveSteps({ width: 2896, height: 2896, seed: 1, algorithm: eller, braid: 0.1 })).toThrow(
    'openings must be at most 8388608',
  )
  expectRefusal(() => toTiled(maze), RangeError, tooMany('the number of tiles', 6e7, 8193 ** 2))
  expect(() => toText(new Maze(1000, 1000), { wall: '█'.repeat(40) })).toThrow(
    `the bytes of text must be a whole number from 0 to 240000000, got ${2 * (40 * (2001 ** 2 - 1e6) + 1e6 + 2000)}`,
  )
  expectRefusal(
    () => toSvg(new Maze(4097, 4096)),
    RangeError,
    tooMany('width * height', 2 ** 24, 4097 * 4096),
  )
  expect(() => toTiles(maze, { corridorSize: 1000 })).toThrow('the number of tiles must be')
}, 30_000)

it('limits a result by its own size, and not by that of the maze or of the longest symbol', () => {
  const mask = (x, y) => x < 3 && y < 2
  expect(carveSteps({ width: 3000, height: 3000, seed: 1, mask })).toHaveLength(5)
  const text = toText(new Maze(300, 300), { path: [{ x: 0, y: 0 }], trail: '.'.repeat(1000) })
  expect(text).toHaveLength(601 * 602 - 1 + 999)
}, 30_000)

it.each([8191, 8192, 8193, 16_384])('lists each of %i tiles for Tiled', (width) => {
  const data = Array.from({ length: width }, (_, x) => x % 2)
  expect(toTiled({ width, height: 1, data }).layers[0].data).toEqual(data.map((wall) => wall + 1))
})
