import { expect, it } from 'vitest'
import { ref } from 'vue'
import {
  addDoors,
  FlowField,
  generateDungeon,
  generateGridMaze,
  generateMaze,
  MazeWorld,
  Random,
  ringGrid,
  solve,
} from '../src/index.js'

const options = { width: 9, height: 9, seed: 1 }
const corner = { x: 0, y: 0 }

it.each([
  ['Random', () => new Random(1), (random) => [random.fork(1).int(99), random.snapshot()]],
  ['MazeWorld', () => new MazeWorld(options), (world) => world.chunk(1, 2)],
  [
    'Maze',
    () => generateMaze({ ...options, wrap: 'x' }),
    (maze) => [addDoors(maze), solve(maze, corner, { x: 8, y: 8 }), maze.toJSON()],
  ],
  [
    'GridMaze',
    () => generateGridMaze({ grid: ringGrid({ rings: 3 }), seed: 1 }),
    (maze) => [addDoors(maze), maze.links(0)],
  ],
  [
    'FlowField',
    () => new FlowField(generateMaze(options)),
    (field) => [field.aim(corner), field.next({ x: 3, y: 3 })],
  ],
  ['a dungeon', () => generateDungeon(options), (level) => solve(level, level.start, level.exit)],
])("%s works inside Vue's ref", (_, make, use) => {
  expect(use(ref(make()).value)).toEqual(use(make()))
})
