import assert from 'node:assert/strict'
import type { Maze, Tiles } from '@retro/seeded-maze'

export interface Walls {
  width: number
  height: number
  opensEast(x: number, y: number): boolean
  opensSouth(x: number, y: number): boolean
}

/** Throws unless the cells all connect, without loops. It uses none of the code being measured. */
export function assertPerfect({ width, height, opensEast, opensSouth }: Walls): void {
  const parents = new Int32Array(width * height).map((_, cell) => cell)
  const rootOf = (start: number): number => {
    let cell = start
    while (parents[cell] !== cell) {
      parents[cell] = parents[parents[cell]]
      cell = parents[cell]
    }
    return cell
  }
  let passages = 0
  const join = (a: number, b: number): void => {
    assert(rootOf(a) !== rootOf(b), 'the maze has a loop')
    parents[rootOf(b)] = rootOf(a)
    passages++
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (x + 1 < width && opensEast(x, y)) join(y * width + x, y * width + x + 1)
      if (y + 1 < height && opensSouth(x, y)) join(y * width + x, (y + 1) * width + x)
    }
  }
  assert.equal(passages, width * height - 1, 'the maze is in several pieces')
}

export function assertPerfectMaze(maze: Maze): void {
  assertPerfect({
    width: maze.width,
    height: maze.height,
    opensEast: (x, y) => maze.isOpen(x, y, 'east'),
    opensSouth: (x, y) => maze.isOpen(x, y, 'south'),
  })
}

export function assertPerfectTiles({ width, height, data }: Tiles): void {
  assertPerfect({
    width: (width - 1) / 2,
    height: (height - 1) / 2,
    opensEast: (x, y) => data[(2 * y + 1) * width + 2 * x + 2] === 0,
    opensSouth: (x, y) => data[(2 * y + 2) * width + 2 * x + 1] === 0,
  })
}
