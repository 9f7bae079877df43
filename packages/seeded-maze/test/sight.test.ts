import fc from 'fast-check'
import { expect, it } from 'vitest'
import { canSee, fieldOfView, generateMaze } from '../src/index.js'
import { anyTiles, indexIn, isFloor, placesOf, tilesOf } from './plain-search.js'

function seenFrom(tiles, from, radius) {
  const seen = []
  fieldOfView(tiles, from, radius, (x, y) => seen.push({ x, y }))
  return seen.sort((a, b) => a.y - b.y || a.x - b.x)
}

/** How near the line between two centres comes to the middle of a wall, measured across its longer direction. */
function clearance(tiles, from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))
  let least = Infinity
  for (let step = 1; step < steps; step++) {
    const [x, y] = ['x', 'y'].map((axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps)
    for (const round of [Math.floor, Math.ceil]) {
      if (!isFloor(tiles, round(x), round(y)))
        least = Math.min(least, Math.abs(round(x) - x) + Math.abs(round(y) - y))
    }
  }
  return least
}

it('fieldOfView gives each tile in range that canSee does, once', () => {
  const property = fc.property(
    anyTiles(20),
    fc.nat(),
    fc.constantFrom(0, 1, 1.5, 3, 5, 7.9, Infinity),
    (tiles, place, radius) => {
      const places = placesOf(tiles)
      const from = places[place % places.length]
      const isInRange = ({ x, y }) => (x - from.x) ** 2 + (y - from.y) ** 2 <= radius ** 2
      expect(seenFrom(tiles, from, radius)).toEqual(
        places.filter((to) => isInRange(to) && canSee(tiles, from, to)),
      )
    },
  )
  fc.assert(property, { seed: 1, numRuns: 600 })
})

it('between floor tiles, seeing is mutual and follows a straight line', () => {
  const property = fc.property(anyTiles(), (tiles) => {
    const floor = placesOf(tiles).filter(({ x, y }) => isFloor(tiles, x, y))
    const wrong = floor.flatMap((from) =>
      floor.filter((to) => {
        const sees = canSee(tiles, from, to)
        const gap = clearance(tiles, from, to)
        return sees !== canSee(tiles, to, from) || (gap !== 0.5 && sees !== gap > 0.5)
      }),
    )
    expect(wrong).toEqual([])
  })
  fc.assert(property, { seed: 2, numRuns: 100 })
})

it('sees every wall of a room from anywhere in it, and nothing beyond', () => {
  const tiles = tilesOf('#######.', '#.....#.', '#.....#.', '#.....#.', '#######.')
  const room = placesOf(tiles).filter(({ x }) => x < 7)
  for (const from of room.filter((place) => tiles.data[indexIn(tiles, place)] === 0))
    expect(seenFrom(tiles, from, 99)).toEqual(room)
})

it('sees along a corridor of any length', () => {
  const tiles = { width: 100_000, height: 1, data: new Uint8Array(100_000) }
  expect(seenFrom(tiles, { x: 0, y: 0 }, Infinity)).toHaveLength(100_000)
})

it('refuses a maze and a negative radius', () => {
  const here = { x: 0, y: 0 }
  expect(() => canSee(generateMaze({ width: 2, height: 2, seed: 1 }), here, here)).toThrow(
    'tiles must be Tiles, as from toTiles',
  )
  expect(() => seenFrom(tilesOf('.'), here, -1)).toThrow('radius must be')
})
