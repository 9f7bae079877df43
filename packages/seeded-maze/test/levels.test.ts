import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { generateCave, generateDungeon, toSvg, toText, toTiled } from '../src/index.js'
import { SIDES, times } from './helpers.js'
import { indexIn, isFloor, placesOf, plainCosts, tilesOf } from './plain-search.js'

const side = fc.oneof(fc.integer({ min: 8, max: 11 }), fc.integer({ min: 8, max: 70 }))
const floorOf = (tiles) => placesOf(tiles).filter(({ x, y }) => isFloor(tiles, x, y))
const floorBeside = (tiles, { x, y }) => SIDES.filter(({ dx, dy }) => isFloor(tiles, x + dx, y + dy))
const isInside = ({ x, y }, room, margin = 0) =>
  x >= room.x - margin &&
  x < room.x + room.width + margin &&
  y >= room.y - margin &&
  y < room.y + room.height + margin

function expectSound(level) {
  const floor = floorOf(level)
  const steps = plainCosts(level, level.start)
  expect(
    floor.filter(({ x, y }) => x === 0 || y === 0 || x === level.width - 1 || y === level.height - 1),
  ).toEqual([])
  expect(steps.filter((count) => count >= 0)).toHaveLength(floor.length)
  expect(steps[indexIn(level, level.exit)]).toBeGreaterThanOrEqual(Math.max(...steps) / 2)
  expect(level.exit).not.toEqual(level.start)
  expect(
    placesOf(level).filter(
      (tile) => level.data[indexIn(level, tile)] === 1 && floorBeside(level, tile).length === 4,
    ),
  ).toEqual([])
}

function expectLocked(dungeon) {
  dungeon.locks.forEach(({ door, key }, lock) => {
    const shut = dungeon.locks.slice(lock).map((each) => indexIn(dungeon, each.door))
    const steps = plainCosts(dungeon, dungeon.start, {
      canEnter: (x, y) => !shut.includes(indexIn(dungeon, { x, y })),
    })
    const reaches = (tile) => steps[indexIn(dungeon, tile)] >= 0
    const withoutThisDoor = plainCosts(dungeon, dungeon.start, {
      canEnter: (x, y) => x !== door.x || y !== door.y,
    })
    expect(withoutThisDoor[indexIn(dungeon, dungeon.exit)]).toBe(-1)
    expect(dungeon.locks.map((each) => reaches(each.key))).toEqual(
      dungeon.locks.map((_, other) => other <= lock),
    )
    expect(['north,south', 'east,west']).toContain(
      floorBeside(dungeon, door)
        .map(({ side }) => side)
        .join(),
    )
    expect(isFloor(dungeon, door.x, door.y)).toBe(true)
    for (const end of [dungeon.start, dungeon.exit]) expect(key).not.toEqual(end)
  })
}

describe('generateCave', () => {
  it('is one piece inside a wall, at least a third floor, at every size and fill', () => {
    const property = fc.property(
      fc.record({
        width: side,
        height: side,
        seed: fc.nat(),
        fill: fc.constantFrom(undefined, 0, 0.3, 0.5, 1),
      }),
      (options) => {
        const cave = generateCave(options)
        expectSound(cave)
        expect(3 * floorOf(cave).length).toBeGreaterThanOrEqual(cave.data.length)
      },
    )
    fc.assert(property, { seed: 1, numRuns: 300 })
  })

  it('has less floor with more fill', () => {
    const areas = [0.3, 0.4, 0.45, 0.49].map(
      (fill) => floorOf(generateCave({ width: 120, height: 120, seed: 1, fill })).length,
    )
    expect(areas).toEqual(areas.toSorted((a, b) => b - a))
  })
})

describe('generateDungeon', () => {
  const anyOptions = fc.record({
    width: side,
    height: side,
    seed: fc.nat(),
    loops: fc.constantFrom(undefined, 0, 1),
    roomSize: fc.constantFrom(undefined, { min: 3, max: 3 }, { max: 6 }, { min: 7, max: 20 }),
  })

  it('is one piece inside a wall, with rooms of floor and corridors one tile wide that lead somewhere', () => {
    const property = fc.property(anyOptions, (options) => {
      const dungeon = generateDungeon(options)
      expectSound(dungeon)
      const floor = floorOf(dungeon)
      for (const room of dungeon.rooms) {
        expect(floor.filter((tile) => isInside(tile, room))).toHaveLength(room.width * room.height)
        expect(Math.max(room.width, room.height)).toBeLessThanOrEqual(options.roomSize?.max ?? 12)
      }
      const corridors = floor.filter((tile) => !dungeon.rooms.some((room) => isInside(tile, room, 2)))
      expect(
        corridors.filter(
          ({ x, y }) =>
            isFloor(dungeon, x + 1, y) && isFloor(dungeon, x, y + 1) && isFloor(dungeon, x + 1, y + 1),
        ),
      ).toEqual([])
      expect(corridors.filter((tile) => floorBeside(dungeon, tile).length < 2)).toEqual([])
    })
    fc.assert(property, { seed: 2, numRuns: 300 })
  })

  it('puts each key between two doors that cannot be walked round, or says that the locks do not fit', () => {
    const property = fc.property(anyOptions, fc.integer({ min: 1, max: 6 }), (options, locks) => {
      let dungeon: ReturnType<typeof generateDungeon>
      try {
        dungeon = generateDungeon({ ...options, locks })
      } catch (error) {
        return void expect(error.message).toMatch(/^locks must be at most \d here/)
      }
      expect(dungeon.locks).toHaveLength(locks)
      expectLocked(dungeon)
    })
    fc.assert(property, { seed: 3, numRuns: 200 })
  })

  it('fits three locks in 70 × 45, with rooms in every quarter', () => {
    for (let seed = 0; seed < 1000; seed++) {
      const dungeon = generateDungeon({ width: 70, height: 45, seed, locks: 3 })
      expect(new Set(dungeon.rooms.map(({ x, y }) => `${x < 35} ${y < 22}`)).size).toBe(4)
      if (seed < 20) expectLocked(dungeon)
    }
  })

  it('has loops unless told not to', () => {
    // Euler's formula, in which a square of four floor tiles is no loop.
    const countLoops = (tiles) =>
      floorOf(tiles).reduce((sum, { x, y }) => {
        const [east, south] = [isFloor(tiles, x + 1, y), isFloor(tiles, x, y + 1)]
        return sum - 1 + east + south - (east && south && isFloor(tiles, x + 1, y + 1))
      }, 1)
    const loopsWith = (loops) =>
      times(20, (seed) => countLoops(generateDungeon({ width: 80, height: 40, seed, loops })))
    expect(Math.max(...loopsWith(0))).toBe(0)
    expect(Math.min(...loopsWith(undefined))).toBeGreaterThan(0)
  })
})

it.each([generateCave, generateDungeon])(
  'refuses a size past its limits, and makes a long thin level (%#)',
  (generate) => {
    expect(() => generate({ width: 7, height: 8, seed: 1 })).toThrow(
      'width must be a whole number of 8 or more, got 7',
    )
    expect(() => generate({ width: 4097, height: 4096, seed: 1 })).toThrow('width * height must be')
    expectSound(generate({ width: 8, height: 1001, seed: 1 }))
    expectSound(generate({ width: 1001, height: 8, seed: 1 }))
  },
)

it('writes tiles as text, SVG and a Tiled map', () => {
  const tiles = tilesOf('###', '#..')
  const path = [{ x: 2, y: 1 }]
  expect(toText(tiles, { path })).toBe('###\n# .')
  expect(toSvg(tiles, { path })).toContain(
    '<path d="M0 0h3v1h-3zM0 1h1v1h-1z" fill="#111"/>\n<path d="M2.5 1.5h0"',
  )
  expect(toTiled(tiles).layers[0].data).toEqual([2, 2, 2, 2, 1, 1])
  expect(tiles).toEqual(tilesOf('###', '#..'))
})
