import { checkChoice, checkFunction, checkObject } from '@retro/core'
import { checkAxes } from '../check.js'
import { createGroups, merge, rootOf } from '../groups.js'
import type { Axes, Rect } from '../types.js'
import { forEachWall } from './cells.js'
import { Maze, type MazeFeatures } from './maze.js'
import { GAP } from './sides.js'

/** Which cells a maze has, and how they meet. */
export interface MazeShape extends MazeFeatures {
  /** In cells, from 1. A maze has at most 2^26 cells. */
  width: number
  /** In cells, from 1. */
  height: number
  /** Whether the cell exists; asked once for each. Default: all exist. */
  mask?: (x: number, y: number) => boolean
  /** For a mask in several pieces: make a maze in `'each'`, or keep the `'largest'`. Default: such a mask throws. */
  pieces?: 'each' | 'largest'
  /**
   * Which halves mirror each other. Halls are mirrored too, and a mask, or the piece of it that is kept, must be
   * symmetric. Default: none.
   */
  symmetry?: Axes
}

function applyMask(maze: Maze, mask: (x: number, y: number) => boolean, pieces: MazeShape['pieces']): void {
  const { cells, width } = maze
  for (let cell = 0; cell < cells.length; cell++)
    cells[cell] = mask(cell % width, (cell / width) | 0) ? 0 : GAP
  const groups = createGroups(cells.length)
  forEachWall(maze, (cell, _side, next) => merge(groups, cell, next))
  let count = 0
  let largest = rootOf(groups, Math.max(0, cells.indexOf(0)))
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === GAP || groups[cell] >= 0) continue
    count++
    if (groups[cell] < groups[largest]) largest = cell
  }
  if (pieces ? count === 0 : count !== 1) {
    throw new RangeError(`mask must be one connected piece, got ${count} pieces`)
  }
  if (pieces === 'largest') cells.set(cells.map((_, cell) => (rootOf(groups, cell) === largest ? 0 : GAP)))
}

const keyOf = ({ x, y, width, height }: Rect): string => `${x} ${y} ${width} ${height}`

/** A maze with every wall standing, on which to play back `carveSteps` with `openWall`. */
export function blankMaze(shape: MazeShape): Maze {
  const { width, height, mask, pieces, symmetry } = checkObject('options', shape)
  checkAxes('symmetry', symmetry)
  if (pieces !== undefined) checkChoice('pieces', pieces, ['each', 'largest'])
  const maze = new Maze(width, height, shape)
  const halls = maze.halls as Rect[]
  const known = new Set(halls.map(keyOf))
  // Runs on through the halls that it adds, so that 'xy' gives all four.
  for (const hall of halls) {
    for (const axis of symmetry ?? '') {
      const image =
        axis === 'x'
          ? { ...hall, x: width - hall.x - hall.width }
          : { ...hall, y: height - hall.y - hall.height }
      const key = keyOf(image)
      if (!known.has(key)) halls.push(image)
      known.add(key)
    }
  }
  if (mask !== undefined) applyMask(maze, checkFunction('mask', mask), pieces)
  return maze
}
