import { expect, it } from 'vitest'
import { MazeWorld, neighbour, OPPOSITE, SIDES, toTiles } from '../src/index.js'

it('steps clockwise from north, off the grid too, and leaves the cell as it is', () => {
  const cell = Object.freeze({ x: 0, y: 5, side: 'east' })
  expect(SIDES.map((side) => [side, neighbour(cell, side)])).toEqual([
    ['north', { x: 0, y: 4 }],
    ['east', { x: 1, y: 5 }],
    ['south', { x: 0, y: 6 }],
    ['west', { x: -1, y: 5 }],
  ])
})

it.each(SIDES)('a step to the opposite side undoes a step %s', (side) => {
  expect(neighbour(neighbour({ x: 3, y: 4 }, side), OPPOSITE[side])).toEqual({ x: 3, y: 4 })
})

it('SIDES cannot be reordered', () => {
  expect(() => SIDES.reverse()).toThrow(TypeError)
})

it('neighbouring chunks share a line of tiles, with its one door', () => {
  const world = new MazeWorld({ seed: 'cat', width: 5, height: 3 })
  const tilesAt = ({ x, y }) => [...toTiles(world.chunk(x, y)).data]
  const column = (tiles, x) => tiles.filter((_, index) => index % 11 === x)
  const here = { x: -1, y: 0 }
  expect(column(tilesAt(here), 10)).toEqual(column(tilesAt(neighbour(here, 'east')), 0))
  expect(tilesAt(here).slice(0, 11)).toEqual(tilesAt(neighbour(here, 'north')).slice(-11))
  expect(column(tilesAt(here), 10).filter((tile) => tile === 0)).toHaveLength(1)
})
