import { checkMaze, isGridMaze } from '../check-map.js'
import type { GridDoor, GridMaze } from '../grids/grid-maze.js'
import { cellAt, cellBeyond } from '../square/cells.js'
import type { Maze } from '../square/maze.js'
import { ALL_SIDES, GAP, lowestBitIndex, NORTH, opposite, SIDES, WEST } from '../square/sides.js'
import { openWall } from '../square/walls.js'
import type { Opening } from '../types.js'
import { edgesOf, readBoard } from './board.js'
import { furthestPair } from './furthest-pair.js'
import { readTerrain } from './terrain.js'

/** A way in and a way out. */
export interface Doors<Door = Opening> {
  /** In the cell that comes first, row by row. */
  entrance: Door
  /** In the other cell. */
  exit: Door
}

/** For each cell, the sides that face the outside: the edges that do not wrap, and the gaps that reach them. */
function outerSides(maze: Maze): Uint8Array {
  const board = readBoard(maze)
  const { cells, width, height, wrap } = maze
  const sides = new Uint8Array(cells.length)
  const outside: number[] = []
  const touch = (cell: number, side: number): void => {
    if (cells[cell] === GAP && sides[cell] === 0) outside.push(cell)
    sides[cell] |= cells[cell] === GAP ? ALL_SIDES : side
  }
  for (let cell = 0; cell < cells.length; cell++) {
    const edges = edgesOf(board, cell) & ~board.wrapped
    if (edges !== 0) touch(cell, edges)
  }
  const unmasked = { width, height, wrap, cells: new Uint8Array(cells.length) }
  for (const gap of outside) {
    const { x, y } = cellAt(gap, width)
    for (let side = NORTH; side <= WEST; side <<= 1) {
      const next = cellBeyond(unmasked, x, y, side)
      if (next >= 0) touch(next, opposite(side) & ~edgesOf(board, next))
    }
  }
  return sides
}

/** Picks the two cells, and a side of each from its bits in `sides`. One cell gets two different sides if it has them. */
function chooseDoors(maze: Maze | GridMaze, sides: Uint8Array | Int32Array): GridDoor[] {
  const [first, second] = furthestPair(readTerrain(maze), (cell) => sides[cell] !== 0)
  if (first === undefined) throw new RangeError('maze must have a border that does not wrap')
  const others = first === second ? sides[first] & (sides[first] - 1) : 0
  return [
    { cell: first, side: lowestBitIndex(sides[first]) },
    { cell: second, side: lowestBitIndex(others || sides[second]) },
  ]
}

/**
 * Opens the outer wall at the two border cells that have the longest way between them, and returns where. It opens no
 * wrapped edge, and no door into a hole of the mask. With loops, it is sure to find that pair only while the border
 * cells times all the cells is at most 2^23.
 */
export function addDoors(maze: Maze): Doors
/** The same for a maze on a grid, whose doors are `{ cell, side }`. */
export function addDoors(maze: GridMaze): Doors<GridDoor>
export function addDoors(maze: Maze | GridMaze): Doors | Doors<GridDoor> {
  if (isGridMaze(maze)) {
    const border = maze.cells.map((_, cell) =>
      maze.grid.neighbours(cell).reduce((sides, next, side) => (next < 0 ? sides | (1 << side) : sides), 0),
    )
    const [entrance, exit] = chooseDoors(maze, border)
    for (const { cell, side } of [entrance, exit]) maze.cells[cell] |= 1 << side
    return { entrance, exit }
  }
  checkMaze(maze)
  const [entrance, exit] = chooseDoors(maze, outerSides(maze)).map(({ cell, side }) => ({
    ...cellAt(cell, maze.width),
    side: SIDES[side],
  }))
  openWall(maze, entrance)
  openWall(maze, exit)
  return { entrance, exit }
}
