import * as library from '../src/index.js'

const { generateMaze, longestPath, solve, toSvg } = library

const GRID = { width: 30, height: 16, seed: 'retro' }

export const PICTURE_FOLDER = new URL('../../../docs/mazes/', import.meta.url)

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
  }
}
