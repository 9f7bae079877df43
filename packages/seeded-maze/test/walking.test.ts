import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  distances,
  FlowField,
  generateDungeon,
  generateGridMaze,
  generateMaze,
  hexGrid,
  longestPath,
  Maze,
  measure,
  reachable,
  SIDES,
  solve,
} from '../src/index.js'
import {
  anyTiles,
  anyWalk,
  costOf,
  indexIn,
  movesFrom,
  placesOf,
  plainCosts,
  tilesOf,
} from './plain-search.js'

describe('solve', () => {
  const anyStop = fc.record(
    { within: fc.nat(3), nearest: fc.boolean(), maxCost: fc.constantFrom(0, 1, 2.5, 6, 11, Infinity) },
    { requiredKeys: [] },
  )

  it('finds a cheapest path of allowed steps to where it should stop, with any mix of options', () => {
    const property = fc.property(
      anyWalk,
      fc.oneof(fc.constant({}), anyStop),
      ({ map, options, ends: [from, to] }, stop) => {
        const { within = 0, nearest = false, maxCost = Infinity } = stop
        const costs = plainCosts(map, from, options)
        const range = placesOf(map)
          .map((cell) => ({
            cell,
            cost: costs[indexIn(map, cell)],
            dx: Math.abs(cell.x - to.x),
            dy: Math.abs(cell.y - to.y),
          }))
          .filter(({ cost }) => cost >= 0 && cost <= maxCost)
        const gapOf = ({ dx, dy }) => dx * dx + dy * dy
        const leastGap = Math.min(...range.map(gapOf))
        let ends = range.filter(({ dx, dy }) => (options.diagonal ? Math.max(dx, dy) : dx + dy) <= within)
        if (ends.length === 0 && nearest) ends = range.filter((end) => gapOf(end) === leastGap)

        const path = solve(map, from, to, { ...options, ...stop })
        if (ends.length === 0) return void expect(path).toBeNull()
        expect(path[0]).toEqual(from)
        expect(ends.map(({ cell }) => cell)).toContainEqual(path.at(-1))
        expect(costOf(map, path, options)).toBeCloseTo(Math.min(...ends.map(({ cost }) => cost)), 8)
      },
    )
    fc.assert(property, { seed: 1, numRuns: 4000 })
  })

  it('finds a shortest path with diagonals alone, to every tile', () => {
    const property = fc.property(anyTiles(24), fc.nat(), (tiles, pick) => {
      const places = placesOf(tiles)
      const from = places[pick % places.length]
      const options = { diagonal: true }
      const costs = plainCosts(tiles, from, options)
      const wrong = places.filter((to, index) => {
        const path = solve(tiles, from, to, options)
        if (!path) return costs[index] >= 0
        return (
          indexIn(tiles, path.at(-1)) !== index ||
          Math.abs(costOf(tiles, path, options) - costs[index]) > 1e-8
        )
      })
      expect(wrong).toEqual([])
    })
    fc.assert(property, { seed: 4, numRuns: 150 })
  })

  it('reads as many tiles for a short walk or range on a large map as on a small one', () => {
    const readsOn = (side) => {
      let reads = 0
      const data = new Proxy({}, { get: (_, key) => (key === 'length' ? side * side : 0 * reads++) })
      const tiles = { width: side, height: side, data }
      const from = { x: side / 2, y: side / 2 }
      for (const options of [{}, { diagonal: true }, { within: 1 }])
        solve(tiles, from, { x: from.x + 5, y: from.y - 2 }, options)
      reachable(tiles, from, 6)
      return reads
    }
    expect(readsOn(2048)).toBe(readsOn(64))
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

  it.each([
    ['within must be', { within: 1.5 }],
    ['nearest must be', { nearest: 'yes' }],
    ['maxCost must be', { maxCost: -1 }],
    ['maxCost must be', { maxCost: Number.NaN }],
    ['canStep must be', { canStep: true }],
  ])('refuses a bad option: %s', (message, options) => {
    expect(() => solve(room, corner, far, options)).toThrow(message)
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

describe('reachable', () => {
  it('lists each cell within the budget once, cheapest first, and solve can afford each', () => {
    const property = fc.property(
      anyWalk,
      fc.constantFrom(0, 1, 3, 6.5, Infinity),
      ({ map, options, ends: [from] }, budget) => {
        const costs = plainCosts(map, from, options)
        const range = reachable(map, from, budget, options)
        const expected = [...costs.keys()].filter((index) => costs[index] >= 0 && costs[index] <= budget)
        expect(range.map((cell) => indexIn(map, cell)).sort((a, b) => a - b)).toEqual(expected)
        expect(range.filter((cell) => Math.abs(cell.cost - costs[indexIn(map, cell)]) > 1e-8)).toEqual([])
        expect(range).toEqual(range.toSorted((a, b) => a.cost - b.cost))
        expect(range.filter((cell) => !solve(map, from, cell, { ...options, maxCost: cell.cost }))).toEqual(
          [],
        )
      },
    )
    fc.assert(property, { seed: 5, numRuns: 600 })
  })

  it('lets 3.3 pay for three steps of 1.1', () => {
    expect(reachable(tilesOf('.....'), { x: 0, y: 0 }, 3.3, { cost: () => 1.1 }).at(-1)).toEqual({
      x: 3,
      y: 0,
      cost: 3.3,
    })
  })

  it('refuses a budget that is missing or below 0', () => {
    for (const budget of [undefined, -1])
      expect(() => reachable(tilesOf('.'), { x: 0, y: 0 }, budget)).toThrow('budget must be')
  })
})

it('distances agrees with a plain search, and longestPath with the greatest of all distances', () => {
  const property = fc.property(anyWalk, ({ map, ends: [from] }) => {
    expect([...distances(map, from)]).toEqual(plainCosts(map, from))
    const path = longestPath(map)
    expect(path.length - 1).toBe(Math.max(...placesOf(map).map((cell) => Math.max(...distances(map, cell)))))
    if (path.length > 0) expect(plainCosts(map, path[0])[indexIn(map, path.at(-1))]).toBe(costOf(map, path))
  })
  fc.assert(property, { seed: 2, numRuns: 600 })
})

it('longestPath is exact in dungeons, and on hexagons with loops', () => {
  for (let seed = 0; seed < 12; seed++) {
    const dungeon = generateDungeon({ width: 44, height: 30, seed, loops: 1, roomSize: { min: 3, max: 5 } })
    const hexagons = generateGridMaze({ grid: hexGrid({ width: 12, height: 9 }), seed, braid: 0.7 })
    for (const [map, places] of [
      [dungeon, placesOf(dungeon)],
      [hexagons, [...hexagons.cells.keys()]],
    ]) {
      expect(longestPath(map)).toHaveLength(
        1 + Math.max(...places.map((cell) => Math.max(...distances(map, cell)))),
      )
    }
  }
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
        const via = (move) => least[indexIn(map, move)] + move.length * (options.cost?.(move.x, move.y) ?? 1)
        for (const cell of placesOf(map)) {
          const distance = least[indexIn(map, cell)]
          expect(field.distance(cell)).toBeCloseTo(distance, 8)
          const moves = (distance > 0 ? movesFrom(map, cell, options) : [])
            .filter((move) => least[indexIn(map, move)] >= 0)
            .sort((a, b) => via(a) - via(b))
          const best = moves.filter((move) => via(move) < distance + 1e-8).map(({ x, y }) => ({ x, y }))
          if (options.diagonal) {
            expect(distance > 0 ? best : [null]).toContainEqual(field.step(cell))
          } else {
            expect(field.step(cell)).toEqual(best[0] ?? null)
            expect(field.next(cell, { not })).toBe(moves.find((move) => move.side !== not)?.side ?? null)
          }
        }
      },
    )
    fc.assert(property, { seed: 3, numRuns: 200 })
  })

  it('has no side to give with diagonals', () => {
    expect(() => new FlowField(tilesOf('..'), { diagonal: true }).next({ x: 0, y: 0 })).toThrow(
      'use step(cell)',
    )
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
