import * as library from '../src/index.js'

const { generateMaze, MazeWorld, Random } = library

/** FNV-1a, to pin a maze that is too large to list. */
const digest = (maze) =>
  maze.cells.reduce((hash, cell) => Math.imul(hash ^ cell, 0x01000193), 0x811c9dc5) >>> 0

function randomOutputs(seed: library.Seed) {
  const random = new Random(seed)
  return {
    int: [6, 1000, 3 * 2 ** 30, 2 ** 32, 3 * 2 ** 51].map((count) => random.int(count)).join(),
    between: random.between(-500, 500),
    float: random.float(),
    chance: Array.from({ length: 8 }, () => +random.chance(0.5)).join(''),
    pick: random.pick([...'abcdefgh']),
    sample: random.sample([...'abcdefgh'], 3).join(''),
    shuffle: random.shuffle([...'abcdefgh']).join(''),
    fork: random.fork('enemies').fork(2).float(),
  }
}

function mazeOutputs(algorithm: library.Algorithm) {
  const options = { width: 8, height: 5, seed: 'cat', algorithm }
  const rows = (maze: library.Maze) => maze.toJSON().rows.join(' ')
  const world = new MazeWorld(options)
  return {
    plain: rows(generateMaze(options)),
    braided: rows(generateMaze({ ...options, braid: 0.5 })),
    masked: algorithm.takesMask && rows(generateMaze({ ...options, mask: (x, y) => x % 3 !== 2 || y > 2 })),
    large: digest(generateMaze({ ...options, width: 333, height: 222, seed: 42 })),
    chunk: rows(world.chunk(0, 0)),
    farChunk: rows(world.chunk(-3, 2 ** 40 + 1)),
  }
}

const digestOf = (value: unknown) =>
  digest({ cells: Array.from(JSON.stringify(value), (letter) => letter.charCodeAt(0)) })

/** The same for levels, grids, paths and the options that shape a maze. */
export function shapedOutputs() {
  const {
    ALGORITHMS,
    generateCave,
    generateDungeon,
    generateGridMaze,
    hexGrid,
    ringGrid,
    toText,
    triangleGrid,
  } = library
  const size = { width: 13, height: 10 }
  const grids = [ringGrid({ rings: 9 }), hexGrid(size), triangleGrid(size)]
  const shapes = [
    { symmetry: 'xy', braid: 0.5 },
    { wrap: 'xy' },
    { halls: [{ x: 4, y: 4, width: 3, height: 2 }] },
  ]
  const word = { mask: (x: number) => x % 5 < 4, pieces: 'each' }
  const drawn = (level) => ({ ...level, data: toText(level).split('\n') })
  const random = new Random('cat')
  return {
    paths: pathOutputs(),
    weighted: Array.from({ length: 12 }, () =>
      random.weighted([
        ['a', 1],
        ['b', 2.5],
        ['c', 1],
      ]),
    ).join(''),
    cave: drawn(generateCave({ width: 40, height: 16, seed: 'cat' })),
    dungeon: drawn(generateDungeon({ width: 50, height: 24, seed: 'cat', locks: 2 })),
    large: [
      generateCave({ width: 333, height: 222, seed: 42 }),
      generateCave({ width: 99, height: 99, seed: 42, fill: 0.9 }),
      generateDungeon({ width: 333, height: 222, seed: 42, locks: 9 }),
      generateDungeon({ width: 99, height: 99, seed: 42, loops: 1, roomSize: { min: 3, max: 5 } }),
    ].map((level) => digestOf(drawn(level))),
    mazes: Object.values(ALGORITHMS).map((algorithm) =>
      [...shapes, ...(algorithm.takesMask ? [word] : [])]
        .map((shape) => digest(generateMaze({ ...size, ...shape, seed: 'cat', algorithm })))
        .join(),
    ),
    grids: Object.values(ALGORITHMS)
      .filter(({ takesMask }) => takesMask)
      .map((algorithm) =>
        grids.map((grid) => digest(generateGridMaze({ grid, seed: 'cat', algorithm, braid: 0.3 }))).join(),
      ),
  }
}

/** Which of equal paths is taken, which a replay depends on. It goes through each search that there is. */
function pathOutputs() {
  const { FlowField, generateCave, longestPath, reachable, smoothPath, solve } = library
  const cave = generateCave({ width: 60, height: 40, seed: 'cat', fill: 0.4 })
  const field = { width: 30, height: 20, data: new Uint8Array(600) }
  const maze = generateMaze({ width: 20, height: 14, seed: 'cat', braid: 1, wrap: 'x' })
  const cost = (x, y) => 1 + ((x * y) % 3) / 2
  const canEnter = (x, y) => (x + 3 * y) % 17 !== 0
  const canStep = (x, y, _, toY) => toY >= y || x % 4 > 0
  const straight = { plain: {}, cost: { cost }, canEnter: { canEnter }, canStep: { canStep } }
  const diagonal = { diagonal: { diagonal: true }, all: { diagonal: true, cost, canEnter, canStep } }

  const outputsOn = (map, walks) => {
    const random = new Random('cat')
    const floor = reachable(map, map.start ?? { x: 0, y: 0 }, Infinity).map(({ x, y }) => ({ x, y }))
    floor.sort((a, b) => a.y - b.y || a.x - b.x)
    const trips = Array.from({ length: 20 }, () => random.sample(floor, 2))
    const outputsOf = (walk) => {
      const paths = (stop) => trips.map(([from, to]) => solve(map, from, to, { ...walk, ...stop }))
      const flow = new FlowField(map, walk)
      flow.aim(trips[0])
      return {
        solve: digestOf(paths({})),
        within: digestOf(paths({ within: 2 })),
        nearest: digestOf(paths({ nearest: true, maxCost: 9 })),
        reachable: digestOf(trips.map(([from]) => reachable(map, from, 6, walk))),
        step: digestOf(floor.map((cell) => flow.step(cell))),
        ...(map.data && { smooth: digestOf(paths({}).map((path) => smoothPath(map, path, walk))) }),
      }
    }
    return {
      longest: digestOf(longestPath(map)),
      ...Object.fromEntries(Object.entries(walks).map(([name, walk]) => [name, outputsOf(walk)])),
    }
  }
  return {
    cave: outputsOn(cave, { ...straight, ...diagonal }),
    field: outputsOn(field, { ...straight, ...diagonal }),
    maze: outputsOn(maze, straight),
    floatBetween: new Random('cat').floatBetween(-2.5, 7),
  }
}

/** A sample of everything that a seed decides. It runs in Node and in a browser. */
export function seededOutputs() {
  const algorithms = Object.values(library).filter((value) => 'carve' in value)
  return {
    random: Object.fromEntries(
      ['cat', '', 42, -1.5e-7, 'cafe\u0301 😀'].map((seed) => [seed, randomOutputs(seed)]),
    ),
    mazes: Object.fromEntries(algorithms.map((algorithm) => [algorithm.name, mazeOutputs(algorithm)])),
  }
}
