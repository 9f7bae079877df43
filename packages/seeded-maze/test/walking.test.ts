import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  distances,
  FlowField,
  generateMaze,
  longestPath,
  Maze,
  measure,
  Random,
  SIDES,
  solve,
} from '../src/index.js'
import { times } from './helpers.js'
import { anyTiles, indexIn, movesFrom, placesOf, plainCosts, tilesOf } from './plain-search.js'

const side = fc.integer({ min: 1, max: 9 })
const anyMaze = fc
  .record({
    width: side,
    height: side,
    seed: fc.nat(),
    braid: fc.constantFrom(0, 1),
    wrap: fc.constantFrom(undefined, 'x', 'y', 'xy'),
  })
  .map(generateMaze)

/** A map, three places on it, and rules for walking it. */
const anyWalk = fc.tuple(fc.oneof(anyTiles(), anyMaze), fc.nat()).map(([map, seed]) => {
  const random = new Random(seed)
  const places = placesOf(map)
  const fares = places.map(() => random.pick([1, 1, 1.5, 4, 9]))
  const barred = places.map(() => random.chance(0.1))
  const options = {
    ...(random.chance(0.5) && { cost: (x, y) => fares[indexIn(map, { x, y })] }),
    ...(random.chance(0.4) && { canEnter: (x, y) => !barred[indexIn(map, { x, y })] }),
  }
  return {
    map,
    options,
    diagonal: 'data' in map && random.chance(0.4),
    ends: times(3, () => random.pick(places)),
  }
})

describe('solve', () => {
  it('finds a cheapest path of allowed steps', () => {
    const property = fc.property(anyWalk, ({ map, options, diagonal, ends: [from, to] }) => {
      const rules = { ...options, diagonal }
      const least = plainCosts(map, from, rules)[indexIn(map, to)]
      const path = solve(map, from, to, rules)
      if (least < 0) return void expect(path).toBeNull()
      expect([path[0], path.at(-1)]).toEqual([from, to])
      const fares = path
        .slice(1)
        .map(
          ({ x, y }, index) =>
            movesFrom(map, path[index], rules).find((move) => move.x === x && move.y === y).length *
            (options.cost?.(x, y) ?? 1),
        )
      expect(fares.reduce((sum, fare) => sum + fare, 0)).toBeCloseTo(least, 8)
    })
    fc.assert(property, { seed: 1, numRuns: 2000 })
  })

  const room = tilesOf('....', '.#..', '....')
  const corner = { x: 0, y: 0 }
  const far = { x: 3, y: 2 }

  it('takes a plain array, in which any number but 0 is wall', () => {
    expect(solve({ width: 2, height: 2, data: [0, 7, 0, 0] }, corner, { x: 1, y: 1 })).toEqual([
      corner,
      { x: 0, y: 1 },
      { x: 1, y: 1 },
    ])
  })

  it('asks once about each tile that it comes to, and about no others', () => {
    const asked = []
    const plain = { width: 1000, height: 1000, data: new Uint8Array(1e6) }
    solve(plain, { x: 500, y: 500 }, { x: 505, y: 503 }, { canEnter: (x, y) => asked.push(`${x},${y}`) > 0 })
    expect(asked.length).toBeLessThan(60)
    expect(new Set(asked).size).toBe(asked.length)
  })

  it('is not upset by a callback that searches too, or throws', () => {
    const plain = solve(room, corner, far, { cost: () => 2 })
    expect(solve(room, corner, far, { cost: () => solve(room, corner, { x: 1, y: 0 }).length })).toEqual(
      plain,
    )
    expect(() => solve(room, corner, far, { cost: (x) => (x > 1 ? 0.5 : 1) })).toThrow(
      /^cost\(2, \d\) must be a number of 1 or more, got 0.5$/,
    )
    expect(solve(room, corner, far, { cost: () => 2 })).toEqual(plain)
  })

  it('keeps out of a tile that costs Infinity', () => {
    expect(solve(room, corner, far, { cost: (x) => (x === 2 ? Infinity : 1) })).toBeNull()
  })

  it('refuses diagonals in a maze, and tiles of the wrong shape', () => {
    expect(() => solve(new Maze(4, 4), corner, far, { diagonal: true })).toThrow(
      'diagonal must be false except on tiles',
    )
    expect(() => solve({ ...room, height: 4 }, corner, far)).toThrow('map.data.length must be 16, got 12')
    expect(() => solve({ width: 1, height: 1, data: [[0]] }, corner, corner)).toThrow(
      'map.data[0] must be a number, got an array',
    )
  })
})

it('distances and longestPath agree with a plain search', () => {
  const property = fc.property(anyWalk, ({ map, ends: [from] }) => {
    expect([...distances(map, from)]).toEqual(plainCosts(map, from))
    const path = longestPath(map)
    if (path.length > 0) expect(plainCosts(map, path[0])[indexIn(map, path.at(-1))]).toBe(path.length - 1)
  })
  fc.assert(property, { seed: 2, numRuns: 300 })
})

describe('FlowField', () => {
  it('gives each cell its least cost to a goal, and the best side that is allowed', () => {
    const property = fc.property(
      anyWalk,
      fc.constantFrom(undefined, ...SIDES),
      ({ map, options, ends: [stale, ...goals] }, not) => {
        const field = new FlowField(map, options)
        field.aim(stale)
        field.aim(goals)
        const least = placesOf(map).map((cell) => {
          const costs = plainCosts(map, cell, options)
          const reached = goals.map((goal) => costs[indexIn(map, goal)]).filter((cost) => cost >= 0)
          return reached.length > 0 ? Math.min(...reached) : -1
        })
        expect(placesOf(map).map((cell) => field.distance(cell))).toEqual(least)
        const via = (move) => least[indexIn(map, move)] + (options.cost?.(move.x, move.y) ?? 1)
        const best = placesOf(map).map((cell) => {
          if (least[indexIn(map, cell)] <= 0) return null
          const moves = movesFrom(map, cell, options).filter(
            (move) => move.side !== not && least[indexIn(map, move)] >= 0,
          )
          return moves.sort((a, b) => via(a) - via(b))[0]?.side ?? null
        })
        expect(placesOf(map).map((cell) => field.next(cell, { not }))).toEqual(best)
      },
    )
    fc.assert(property, { seed: 3, numRuns: 150 })
  })

  it('sees a door that has opened, and keeps its aim after a bad goal', () => {
    const tiles = tilesOf('.#.')
    const field = new FlowField(tiles)
    expect(field.next({ x: 0, y: 0 })).toBeNull()
    tiles.data[1] = 0
    field.aim({ x: 2, y: 0 })
    expect(() =>
      field.aim([
        { x: 0, y: 0 },
        { x: 3, y: 0 },
      ]),
    ).toThrow('goal.x must be')
    expect([field.distance({ x: 0, y: 0 }), field.next({ x: 0, y: 0 })]).toEqual([2, 'east'])
  })
})

describe('measure', () => {
  it('follows its formula', () => {
    const tiles = tilesOf('.....', '#.#.#', '#.###', '#.###', '#.###')
    const effort = 4 + Math.sqrt(4) + Math.sqrt(1)
    expect(measure(tiles, { x: 0, y: 0 }, { x: 4, y: 0 })).toEqual({
      length: 4,
      decisions: 2,
      deadEnds: 2,
      difficulty: effort / (effort + 200),
    })
    expect(measure(tiles, { x: 0, y: 0 }, { x: 0, y: 0 })).toMatchObject({ length: 0, difficulty: 0 })
    expect(measure(tiles, { x: 0, y: 0 }, { x: 0, y: 1 })).toBeNull()
  })

  it('finds larger mazes harder', () => {
    const rated = [3, 10, 30, 100].map(
      (size) =>
        measure(
          generateMaze({ width: size, height: size, seed: 1 }),
          { x: 0, y: 0 },
          { x: size - 1, y: size - 1 },
        ).difficulty,
    )
    expect(rated).toEqual(rated.toSorted())
    expect(rated[0]).toBeLessThan(0.1)
    expect(rated[3]).toBeGreaterThan(0.8)
  })
})
