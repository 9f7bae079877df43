import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { generateMaze, Maze, openWall, Random, solve, toSvg, toText, toTiled, toTiles } from '../src/index.js'
import { blob, cellsOf, SIDES } from './helpers.js'

const small = Maze.fromJSON({ version: 1, width: 3, height: 2, rows: ['7cg', '138'] })
const path = solve(small, { x: 0, y: 1 }, { x: 2, y: 1 })

const side = fc.integer({ min: 1, max: 10 })
const mazesWithDoors = fc.tuple(side, side, fc.nat()).map(([width, height, seed]) => {
  const maze = generateMaze({ ...blob(width, height, seed), seed })
  const random = new Random(seed)
  for (const cell of cellsOf(maze))
    if (random.chance(0.3)) openWall(maze, { ...cell, side: random.pick(SIDES).side })
  return maze
})

it('toTiles has floor for each cell and open side, and nowhere else', () => {
  const property = fc.property(mazesWithDoors, (maze) => {
    const [width, height] = [2 * maze.width + 1, 2 * maze.height + 1]
    const data = new Uint8Array(width * height).fill(1)
    for (const { x, y } of cellsOf(maze)) {
      const tile = (2 * y + 1) * width + 2 * x + 1
      data[tile] = 0
      for (const { side, dx, dy } of SIDES) if (maze.isOpen(x, y, side)) data[tile + dy * width + dx] = 0
    }
    expect(toTiles(maze)).toEqual({ width, height, data })
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})

describe('toText', () => {
  it('draws the tiles', () => {
    expect(toText(small).split('\n')).toEqual([
      '# #####', //
      '#   ###',
      '# # ###',
      '# #   #',
      '#######',
    ])
  })

  it('draws a path, in any symbols', () => {
    expect(toText(small, { path, wall: '█', floor: '_', trail: 'o' }).split('\n')).toEqual([
      '█_█████', //
      '█ooo███',
      '█o█o███',
      '█o█ooo█',
      '███████',
    ])
  })

  it('marks separate cells without erasing a wall between them', () => {
    expect(
      toText(small, {
        path: [
          { x: 0, y: 1 },
          { x: 1, y: 1 },
          { x: 0, y: 0 },
        ],
      }).split('\n'),
    ).toEqual([
      '# #####', //
      '#.  ###',
      '# # ###',
      '#.#.  #',
      '#######',
    ])
  })
})

describe('toSvg', () => {
  it('draws every closed side once, and no other', () => {
    const property = fc.property(mazesWithDoors, (maze) => {
      const strokes = [...toSvg(maze).matchAll(/M(\d+) (\d+)([hv])(\d+)/g)].flatMap(([, x, y, way, run]) =>
        Array.from({ length: +run }, (_, step) =>
          way === 'h' ? `${+x + step + 0.5} ${y}` : `${x} ${+y + step + 0.5}`,
        ),
      )
      const middles = cellsOf(maze).flatMap(({ x, y }) =>
        SIDES.filter(({ side }) => !maze.isOpen(x, y, side)).map(
          ({ dx, dy }) => `${x + (1 + dx) / 2} ${y + (1 + dy) / 2}`,
        ),
      )
      expect(strokes.sort()).toEqual([...new Set(middles)].sort())
    })
    fc.assert(property, { seed: 2 })
  })

  it('draws a path through the middles of its cells, and nothing for none', () => {
    expect(toSvg(small, { path })).toContain('d="M0.5 1.5L0.5 0.5L1.5 0.5L1.5 1.5L2.5 1.5')
    expect(toSvg(small, { path: null })).toBe(toSvg(small))
    expect(toSvg(small).match(/<path/g)).toHaveLength(1)
  })

  it('leaves room for the outer wall', () => {
    expect(toSvg(small, { cellSize: 10, wallWidth: 4 })).toContain('width="34" height="24"')
  })
})

it('toTiled gives a map of the same tiles, whose walls collide', () => {
  const map = JSON.parse(JSON.stringify(toTiled(small, { tileSize: 8, image: 'art.png' })))
  expect(map).toMatchObject({
    type: 'map',
    orientation: 'orthogonal',
    width: 7,
    height: 5,
    tilewidth: 8,
    tileheight: 8,
  })
  expect(map.layers).toMatchObject([
    { type: 'tilelayer', name: 'maze', width: 7, height: 5, visible: true, opacity: 1 },
  ])
  expect(map.tilesets).toMatchObject([
    { name: 'maze', image: 'art.png', imagewidth: 16, imageheight: 8, tilecount: 2 },
  ])
  const [{ firstgid, tiles }] = map.tilesets
  expect(map.layers[0].data.map((gid) => tiles.find(({ id }) => id === gid - firstgid).properties)).toEqual(
    [...toTiles(small).data].map((wall) => [{ name: 'collides', type: 'bool', value: wall === 1 }]),
  )
})
