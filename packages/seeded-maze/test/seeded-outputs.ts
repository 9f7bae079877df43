import * as library from '../src/index.js'

const { generateMaze, MazeWorld, Random } = library

/** FNV-1a, to pin a maze that is too large to list. */
const digest = (maze: library.Maze) =>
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
