import { expect, it } from 'vitest'
import { berzerkRoom, blankMaze, generateMaze, Maze, openWall } from '../src/index.js'
import { blob, drawn, SIDES } from './helpers.js'

it('has no cell and no opening outside the grid or the mask', () => {
  const maze = generateMaze({ ...drawn('#.', '##'), seed: 1 })
  for (const [x, y] of [
    [1, 0],
    [-1, 1],
    [2, 0],
    [0, -1],
    [0, 2],
    [2 ** 32, 0],
  ]) {
    expect(maze.has(x, y)).toBe(false)
    expect(SIDES.filter(({ side }) => maze.isOpen(x, y, side))).toEqual([])
  }
})

it('keeps one byte a cell', () => {
  expect(generateMaze({ width: 30, height: 20, seed: 1 }).cells.buffer.byteLength).toBe(600)
})

it('opens a stored version 1', () => {
  const maze = Maze.fromJSON(JSON.parse('{"version":1,"width":3,"height":2,"rows":["7cg","138"]}'))
  expect([...maze.cells]).toEqual([7, 12, 16, 1, 3, 8])
  expect(SIDES.map(({ side }) => maze.isOpen(0, 0, side))).toEqual([true, true, true, false])
  expect(maze.has(2, 0)).toBe(false)
})

it('survives JSON with masks, loops and doors', () => {
  const ring = generateMaze({ ...drawn('###', '#.#', '###'), seed: 1 })
  openWall(ring, { x: 1, y: 0, side: 'south' })
  openWall(ring, { x: 2, y: 1, side: 'west' })
  for (const maze of [
    ring,
    berzerkRoom(245, 0).maze,
    generateMaze({ ...blob(20, 9, 4), seed: 1, braid: 0.5 }),
  ]) {
    expect(Maze.fromJSON(JSON.parse(JSON.stringify(maze)))).toStrictEqual(maze)
  }
})

it('openWall opens both sides of an inner wall, and one side of a door', () => {
  const maze = blankMaze(drawn('#.', '##'))
  openWall(maze, { x: 0, y: 1, side: 'north' })
  openWall(maze, { x: 0, y: 1, side: 'west' })
  openWall(maze, { x: 1, y: 1, side: 'north' })
  expect(maze.toJSON().rows).toEqual(['4g', '91'])
})

it('is one class, which can be extended', () => {
  class Board extends Maze {}
  const board = new Board(2, 1)
  expect(board).toBeInstanceOf(Maze)
  expect(Board.fromJSON(board.toJSON()).constructor).toBe(Maze)
  expect(generateMaze({ width: 2, height: 1, seed: 1 }).constructor).toBe(Maze)
})
