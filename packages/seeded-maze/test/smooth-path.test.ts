import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Random, smoothPath, solve } from '../src/index.js'
import { anyTiles, indexIn, isFloor, placesOf, tilesOf } from './plain-search.js'

/** Whether the line between two centres meets a tile's closed square: no axis separates them. */
function touches(from, to, { x, y }) {
  const isBetween = (value, a, b) => value >= Math.min(a, b) && value <= Math.max(a, b)
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const offLine = Math.abs((x - from.x) * dy - (y - from.y) * dx)
  return (
    isBetween(x, from.x, to.x) && isBetween(y, from.y, to.y) && 2 * offLine <= Math.abs(dx) + Math.abs(dy)
  )
}

it('keeps the ends and no needless cell, and no leg touches a wall or a forbidden tile', () => {
  const property = fc.property(anyTiles(20), fc.nat(), fc.boolean(), (tiles, seed, diagonal) => {
    const random = new Random(seed)
    const places = placesOf(tiles)
    const [from, to] = [random.pick(places), random.pick(places)]
    const taken = places.map((cell) => cell !== from && random.chance(0.05))
    const canEnter = (x, y) => !taken[indexIn(tiles, { x, y })]
    const path = solve(tiles, from, to, { canEnter, diagonal })
    const smooth = smoothPath(tiles, path, { canEnter })
    if (!path) return void expect(smooth).toBeNull()

    const blocked = places.filter(({ x, y }) => !isFloor(tiles, x, y) || !canEnter(x, y))
    const isClear = (a, b) => !blocked.some((tile) => touches(a, b, tile))
    expect([smooth[0], smooth.at(-1)]).toEqual([from, to])
    expect(path.filter((cell) => smooth.some(({ x, y }) => x === cell.x && y === cell.y))).toEqual(smooth)
    expect(smooth.slice(1).filter((cell, index) => !isClear(smooth[index], cell))).toEqual([])
    expect(smooth.slice(2).filter((cell, index) => isClear(smooth[index], cell))).toEqual([])
  })
  fc.assert(property, { seed: 1, numRuns: 1500 })
})

it('may leave the tile that the walker stands on', () => {
  const tiles = tilesOf('....', '....')
  const ends = [
    { x: 0, y: 0 },
    { x: 3, y: 1 },
  ]
  const options = { canEnter: (x, y) => x + y > 0 }
  expect(smoothPath(tiles, solve(tiles, ...ends, options), options)).toEqual(ends)
})

it('takes an empty path, and refuses one that leaves the map', () => {
  expect(smoothPath(tilesOf('.'), [])).toEqual([])
  expect(() => smoothPath(tilesOf('.'), [{ x: 1, y: 0 }])).toThrow('path[0].x must be')
})
