import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  addDoors,
  blankMaze,
  carveSteps,
  closeWall,
  generateMaze,
  Maze,
  MazeWorld,
  openWall,
  solve,
  toSvg,
  toText,
  toTiles,
} from '../src/index.js'
import { algorithms, blob, cellsOf, drawn, maskAlgorithms, SIDES, survey } from './helpers.js'
import { indexIn, movesFrom, plainCosts } from './plain-search.js'

const side = fc.integer({ min: 1, max: 11 })
const axes = fc.constantFrom(undefined, 'x', 'y', 'xy')
const anyOptions = fc
  .record({
    width: side,
    height: side,
    seed: fc.nat(),
    algorithm: fc.constantFrom(...algorithms),
    braid: fc.constantFrom(0, 0.5, 1),
    symmetry: axes,
    wrap: axes,
    corners: fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 2 }),
  })
  .map(({ corners, ...options }) => ({
    ...options,
    halls: corners.map(([across, down]) => {
      const [x, y] = [across % options.width, down % options.height]
      return { x, y, width: Math.min(3, options.width - x), height: Math.min(2, options.height - y) }
    }),
  }))
const check = (seed, assertion) =>
  fc.assert(
    fc.property(anyOptions, (options) => void assertion(generateMaze(options), options)),
    { seed, numRuns: 400 },
  )
const origin = { x: 0, y: 0 }

describe('with any symmetry, wrap and halls', () => {
  it('a maze is one piece with no door, whose steps go where its walls say', () =>
    check(1, (maze) => {
      expect(plainCosts(maze, origin)).not.toContain(-1)
      for (const cell of cellsOf(maze)) {
        const open = SIDES.filter(({ side }) => maze.isOpen(cell.x, cell.y, side))
        expect(open.map(({ side }) => maze.step(cell, side))).toEqual(
          movesFrom(maze, cell).map(({ x, y }) => ({ x, y })),
        )
      }
    }))

  it('it mirrors, has its tunnels, and is open in its halls', () =>
    check(2, (maze, { width, height, symmetry = '', wrap = '', halls }) => {
      const rows = toText(maze).split('\n')
      if (symmetry.includes('x')) expect(rows.map((row) => [...row].reverse().join(''))).toEqual(rows)
      if (symmetry.includes('y')) expect(rows.toReversed()).toEqual(rows)
      expect(rows.some((row) => row[0] === ' ' && row[2 * width] === ' ')).toBe(wrap.includes('x'))
      expect(rows[0].includes(' ') && rows[0] === rows[2 * height]).toBe(wrap.includes('y'))
      for (const { x, y, width, height } of halls) {
        expect(
          rows
            .slice(2 * y + 1, 2 * (y + height))
            .map((row) => row.slice(2 * x + 1, 2 * (x + width)))
            .join('')
            .trim(),
        ).toBe('')
      }
    }))

  it('carveSteps and JSON give the same maze', () =>
    check(3, (maze, options) => {
      const replayed = blankMaze(options)
      for (const step of carveSteps(options)) {
        expect(replayed.isOpen(step.x, step.y, step.side)).toBe(false)
        openWall(replayed, step)
      }
      expect(replayed).toEqual(maze)
      expect(Maze.fromJSON(JSON.parse(JSON.stringify(maze)))).toEqual(maze)
      expect(maze.toJSON().version).toBe(2)
    }))

  it('braid: 1 leaves no dead end', () =>
    check(4, (_, options) => {
      const maze = generateMaze({
        ...options,
        width: options.width + 2,
        height: options.height + 2,
        braid: 1,
      })
      expect(survey(maze).deadEnds).toBe(0)
    }))

  it('addDoors opens the two border cells that are furthest apart', () =>
    check(5, (maze, { width, height, wrap = '' }) => {
      if (wrap === 'xy')
        return expect(() => addDoors(maze)).toThrow('maze must have a border that does not wrap')
      const border = cellsOf(maze).filter(
        ({ x, y }) =>
          (wrap !== 'x' && (x === 0 || x === width - 1)) || (wrap !== 'y' && (y === 0 || y === height - 1)),
      )
      const furthest = Math.max(
        ...border.flatMap((from) => {
          const steps = plainCosts(maze, from)
          return border.map((to) => steps[indexIn(maze, to)])
        }),
      )
      const { entrance, exit } = addDoors(maze)
      expect(solve(maze, entrance, exit)).toHaveLength(furthest + 1)
      expect(entrance).not.toEqual(exit)
      for (const door of [entrance, exit])
        expect([maze.isOpen(door.x, door.y, door.side), maze.step(door, door.side)]).toEqual([true, null])
    }))
})

it.each(algorithms)('$name makes no loop but for a hall, tunnels or not', (algorithm) => {
  const maze = generateMaze({
    width: 12,
    height: 9,
    seed: 1,
    algorithm,
    wrap: 'xy',
    halls: [{ x: 4, y: 4, width: 3, height: 2 }],
  })
  const { passages, doors, cells } = survey(maze)
  expect(passages + doors / 2).toBe(cells - 1 + 2)
})

it('braids the asked share of a symmetric maze', () => {
  const deadEnds = (braid) =>
    survey(generateMaze({ width: 60, height: 60, seed: 1, symmetry: 'xy', braid })).deadEnds
  expect(deadEnds(0.5) / deadEnds(0)).toBeCloseTo(0.5, 1)
})

describe('a mask', () => {
  const word = drawn('##.###.#', '##.#.#..', '##.###..')

  it.each(maskAlgorithms)('in pieces gets a maze in each, or in the largest, from $name', (algorithm) => {
    expect(survey(generateMaze({ ...word, seed: 1, algorithm, pieces: 'each' }))).toMatchObject({
      cells: 15,
      passages: 12,
      doors: 0,
      oneSided: 0,
    })
    expect(survey(generateMaze({ ...word, seed: 1, algorithm, pieces: 'largest' }))).toMatchObject({
      cells: 8,
      passages: 7,
      reached: 8,
    })
  })

  it('can be symmetric, or joined only round the edge', () => {
    fc.assert(
      fc.property(side, side, fc.nat(), (width, height, seed) => {
        const { mask } = blob(width, height, seed)
        const maze = generateMaze({
          width,
          height,
          seed,
          symmetry: 'x',
          mask: (x, y) => y === 0 || mask(x, y) || mask(width - 1 - x, y) || x === 0 || x === width - 1,
          pieces: 'largest',
        })
        expect(survey(maze).reached).toBe(survey(maze).cells)
      }),
      { seed: 6 },
    )
    expect(solve(generateMaze({ ...drawn('#.#'), seed: 1, wrap: 'x' }), origin, { x: 2, y: 0 })).toHaveLength(
      2,
    )
  })

  it('gets no door into a hole', () => {
    const ring = { width: 9, height: 9, mask: (x, y) => Math.max(Math.abs(x - 4), Math.abs(y - 4)) > 2 }
    for (let seed = 0; seed < 30; seed++) {
      for (const { x, y } of Object.values(addDoors(generateMaze({ ...ring, seed }))))
        expect(x % 8 === 0 || y % 8 === 0).toBe(true)
    }
  })
})

it.each([
  ['mask must be symmetric', { ...drawn('##', '#.'), symmetry: 'x' }],
  ['mask must be true in every hall', { ...drawn('##', '#.'), halls: [{ ...origin, width: 2, height: 2 }] }],
  ['mask must be true at both ends of a tunnel', { ...drawn('#.', '#.'), wrap: 'x' }],
  ['mask must be one connected piece, got 0 pieces', { ...drawn('..'), pieces: 'each' }],
  [
    'halls[0].width must be a whole number from 1 to 3, got 4',
    { halls: [{ x: 1, y: 0, width: 4, height: 1 }] },
  ],
  ['wrap must be "x" or "y" or "xy", got true', { wrap: true }],
  ['pieces must be "each" or "largest", got "all"', { pieces: 'all' }],
])('refuses: %s', (message, options) => {
  expect(() => generateMaze({ width: 4, height: 4, seed: 1, ...options })).toThrow(message)
})

it('a world refuses what a chunk cannot have', () => {
  expect(() => new MazeWorld({ width: 4, height: 4, seed: 1, wrap: 'x' })).toThrow(
    'wrap must be left out of a world',
  )
})

describe('a maze with a tunnel and a hall', () => {
  const json = {
    version: 2,
    width: 3,
    height: 2,
    rows: ['ec2', '3b8'],
    wrap: 'x',
    halls: [{ ...origin, width: 2, height: 2 }],
  }
  const path = [origin, { x: 2, y: 0 }]

  it('refuses JSON whose tunnel is open at one end', () => {
    expect(() => Maze.fromJSON({ ...json, rows: ['6c2', '3b8'] })).toThrow('open where its neighbours are')
  })

  it('has wide corridors, and no pillar in the hall unless a wall touches it', () => {
    const maze = Maze.fromJSON(json)
    expect(toText(maze, { corridorSize: 3, path }).split('\n').slice(0, 6)).toEqual([
      '#############', //
      '        #    ',
      '...     # ...',
      '        #    ',
      '#       #####',
      '#           #',
    ])
    expect(toTiles(maze, { corridorSize: 3, wallSize: 2 })).toMatchObject({ width: 17, height: 12 })
    closeWall(maze, { ...origin, side: 'south' })
    closeWall(maze, { ...origin, side: 'west' })
    expect(toText(maze).split('\n').slice(1, 3)).toEqual(['#   # #', '### ###'])
    expect(toText(Maze.fromJSON({ ...json, halls: [] })).split('\n')[2]).toBe('# # ###')
  })

  it('draws a path out at one edge and in at the other, and through doors with markers', () => {
    const maze = Maze.fromJSON(json)
    openWall(maze, { ...origin, side: 'north' })
    expect(toSvg(maze, { path })).toContain('d="M0.5 0.5L0 0.5M3 0.5L2.5 0.5h0"')
    expect(toSvg(maze, { path, markers: true })).toContain('d="M0.5 -0.5L0.5 0.5L0 0.5M3 0.5L2.5 0.5h0"')
    const puzzle = toSvg(maze, { path, markers: true, pathColor: 'none', markerColor: 'blue' })
    expect(puzzle).toContain('fill="blue"')
    expect(puzzle).not.toContain('h0"')
  })
})
