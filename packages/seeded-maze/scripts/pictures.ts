import * as library from '../src/index.js'

const { generateMaze, longestPath, solve, toSvg } = library

const GRID = { width: 30, height: 16, seed: 'retro' }
const LEVEL = { width: 80, height: 40, seed: 'retro' }
const DEN = { x: 6, y: 4, width: 3, height: 2 }
const BOARD: library.MazeOptions = {
  width: 15,
  height: 11,
  seed: 'retro',
  symmetry: 'x',
  wrap: 'x',
  braid: 1,
  halls: [DEN],
}
const LETTERS = ['#.#.###', '###..#.', '#.#.###']
const WORD: library.MazeOptions = {
  width: 28,
  height: 12,
  seed: 'retro',
  mask: (x, y) => LETTERS[y >> 2][x >> 2] === '#',
  pieces: 'each',
}

export const PICTURE_FOLDER = new URL('../docs/pictures/', import.meta.url)

function solved(title: string, options: Partial<library.MazeOptions>): string {
  const maze = generateMaze({ ...GRID, ...options })
  return toSvg(maze, { title, path: solve(maze, { x: 0, y: 0 }, { x: GRID.width - 1, y: GRID.height - 1 }) })
}

function masked(): string {
  const mask = (x: number, y: number): boolean => {
    const radius = Math.hypot((x - 14.5) / 15, (y - 7.5) / 8)
    return radius > 0.3 && radius < 1
  }
  const maze = generateMaze({ ...GRID, mask })
  return toSvg(maze, { title: 'A maze in the shape of a ring', path: longestPath(maze) })
}

function onGrid(title: string, grid: library.Grid): string {
  const maze = library.generateGridMaze({ grid, seed: 'retro' })
  const { entrance, exit } = library.addDoors(maze)
  return toSvg(maze, { title, path: solve(maze, entrance.cell, exit.cell), markers: true })
}

function level(title: string, tiles: library.Level): string {
  return toSvg(tiles, { title, cellSize: 8, path: solve(tiles, tiles.start, tiles.exit), markers: true })
}

/** The text of each picture in the manual, by file name. */
export function pictures(): Record<string, string> {
  const algorithms = Object.values(library).filter((value) => 'carve' in value)
  return {
    ...Object.fromEntries(
      algorithms.map((algorithm) => [
        `${algorithm.name.replace(/[A-Z]/g, '-$&').toLowerCase()}.svg`,
        solved(`A maze made by ${algorithm.name}`, { algorithm }),
      ]),
    ),
    'braid.svg': solved('A maze with no dead ends', { braid: 1 }),
    'mask.svg': masked(),
    'board.svg': toSvg(library.toTiles(generateMaze(BOARD), { corridorSize: 3 }), {
      cellSize: 6,
      title: 'A mirrored board',
    }),
    'pieces.svg': toSvg(generateMaze(WORD), { title: 'The word HI as mazes' }),
    'rings.svg': onGrid('A round maze', library.ringGrid({ rings: 10 })),
    'hexagons.svg': onGrid('A maze of hexagons', library.hexGrid({ width: 20, height: 14 })),
    'triangles.svg': onGrid('A maze of triangles', library.triangleGrid({ width: 29, height: 10 })),
    'dungeon.svg': level('A dungeon', library.generateDungeon(LEVEL)),
    'cave.svg': level('A cave', library.generateCave(LEVEL)),
  }
}
