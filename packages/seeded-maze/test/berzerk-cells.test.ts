import fc from 'fast-check'
import { expect, it } from 'vitest'
import { BERZERK_CELLS, berzerkCellAt, berzerkCellCentre, berzerkRoom } from '../src/index.js'
import { cellsOf } from './helpers.js'

it("lists a room's cells row by row", () => {
  expect(BERZERK_CELLS).toEqual(cellsOf(berzerkRoom(0, 0).maze))
})

it('puts a centre midway between the walls', () => {
  expect(berzerkCellCentre({ x: 0, y: 0 })).toEqual({ x: 34, y: 36 })
  expect(berzerkCellCentre({ x: 4, y: 2 })).toEqual({ x: 226, y: 172 })
})

it('finds the cell with the nearest centre, from outside the room too', () => {
  const pixel = fc.integer({ min: -400, max: 1200 }).map((quarters) => quarters / 4)
  fc.assert(
    fc.property(pixel, pixel, (x, y) => {
      const distanceTo = (cell) => Math.hypot(berzerkCellCentre(cell).x - x, berzerkCellCentre(cell).y - y)
      expect(distanceTo(berzerkCellAt({ x, y }))).toBe(Math.min(...BERZERK_CELLS.map(distanceTo)))
    }),
    { seed: 1, numRuns: 1000 },
  )
})

it('refuses a cell that no room has, and a point that is no place', () => {
  expect(() => berzerkCellCentre({ x: 5, y: 0 })).toThrow('cell.x must be a whole number from 0 to 4, got 5')
  expect(() => berzerkCellAt({ x: 0, y: Number.NaN })).toThrow('point.y must be a finite number, got NaN')
})
