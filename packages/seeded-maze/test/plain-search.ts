// Slow and obvious searches, to check the library's against.
import fc from 'fast-check'
import { generateMaze, Random } from '../src/index.js'
import { SIDES, times } from './helpers.js'

export const isFloor = ({ width, height, data }, x, y) =>
  x >= 0 && x < width && y >= 0 && y < height && data[y * width + x] === 0
export const placesOf = ({ width, height }) =>
  times(width * height, (index) => ({ x: index % width, y: Math.floor(index / width) }))
export const indexIn = ({ width }, { x, y }) => y * width + x

/** Tiles drawn with `#` for wall. */
export const tilesOf = (...rows) => ({
  width: rows[0].length,
  height: rows.length,
  data: Uint8Array.from(rows.join(''), (tile) => +(tile === '#')),
})

/** Noise, with no wall round it. */
export const anyTiles = (most = 12) =>
  fc
    .tuple(
      fc.integer({ min: 1, max: most }),
      fc.integer({ min: 1, max: most }),
      fc.nat(),
      fc.constantFrom(0, 0.1, 0.25, 0.4),
    )
    .map(([width, height, seed, share]) => {
      const random = new Random(seed)
      return { width, height, data: Uint8Array.from({ length: width * height }, () => +random.chance(share)) }
    })

/** The cells one step from a cell of a maze or of tiles, each with its side and the length of the step. */
export function movesFrom(
  map,
  { x, y },
  { canEnter = () => true, cost = () => 1, canStep = () => true, diagonal = false } = {},
) {
  const wrapped = (axis, place, length) => (map.wrap?.includes(axis) ? (place + length) % length : place)
  const isFree = (x, y) =>
    (map.data ? isFloor(map, x, y) : map.has(x, y)) && canEnter(x, y) && cost(x, y) < Infinity
  const straight = SIDES.filter(({ side }) => map.data || map.isOpen(x, y, side)).map(({ side, dx, dy }) => ({
    x: wrapped('x', x + dx, map.width),
    y: wrapped('y', y + dy, map.height),
    side,
    length: 1,
  }))
  const slanted = (
    diagonal
      ? [
          [1, 1],
          [1, -1],
          [-1, 1],
          [-1, -1],
        ]
      : []
  )
    .filter(([dx, dy]) => isFree(x + dx, y) && isFree(x, y + dy))
    .map(([dx, dy]) => ({ x: x + dx, y: y + dy, length: Math.SQRT2 }))
  return [...straight, ...slanted].filter((move) => isFree(move.x, move.y) && canStep(x, y, move.x, move.y))
}

/** The least cost from a cell to every cell, or -1, found by trying again until nothing improves. */
export function plainCosts(map, from, options = {}) {
  const costs = Array(map.width * map.height).fill(-1)
  if (!(map.data ? isFloor(map, from.x, from.y) : map.has(from.x, from.y))) return costs
  costs[indexIn(map, from)] = 0
  const changed = [from]
  for (const cell of changed) {
    for (const move of movesFrom(map, cell, options)) {
      const cost = costs[indexIn(map, cell)] + move.length * (options.cost?.(move.x, move.y) ?? 1)
      const known = costs[indexIn(map, move)]
      if (known >= 0 && known <= cost + 1e-9) continue
      costs[indexIn(map, move)] = cost
      changed.push(move)
    }
  }
  return costs
}

/** What a path costs. Throws if it takes a step that is not allowed. */
export function costOf(map, path, options = {}) {
  return path.slice(1).reduce((sum, { x, y }, index) => {
    const move = movesFrom(map, path[index], options).find((move) => move.x === x && move.y === y)
    return sum + move.length * (options.cost?.(x, y) ?? 1)
  }, 0)
}

const side = fc.integer({ min: 1, max: 9 })
const anyMaze = fc
  .record({
    width: side,
    height: side,
    seed: fc.nat(),
    braid: fc.constantFrom(0, 0.4, 1),
    wrap: fc.constantFrom(undefined, 'x', 'y', 'xy'),
  })
  .map(generateMaze)

/** A map, three places on it, and any mix of rules for walking it. */
export const anyWalk = fc.tuple(fc.oneof(anyTiles(), anyMaze), fc.nat()).map(([map, seed]) => {
  const random = new Random(seed)
  const places = placesOf(map)
  const fares = places.map(() => (random.chance(0.03) ? Infinity : random.pick([1, 1, 1.5, 4, 9])))
  const barred = places.map(() => random.chance(0.1))
  const ledges = times(97, () => random.chance(0.25))
  const options = {
    ...(random.chance(0.4) && { cost: (x, y) => fares[indexIn(map, { x, y })] }),
    ...(random.chance(0.4) && { canEnter: (x, y) => !barred[indexIn(map, { x, y })] }),
    ...(random.chance(0.4) && {
      canStep: (x, y, toX, toY) => !ledges[(x + 13 * y + 29 * toX + 47 * toY) % 97],
    }),
    ...('data' in map && random.chance(0.5) && { diagonal: true }),
  }
  return { map, options, ends: times(3, () => random.pick(places)) }
})
