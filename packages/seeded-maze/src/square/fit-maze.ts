import { createGroups, merge, rootOf } from '../groups.js'
import { randomBetween, takeRandom } from '../random/stream.js'
import { braid } from './braid.js'
import { type Algorithm, type Carving, createCarving } from './carving.js'
import { cellAt, cellBeyond, forEachWall } from './cells.js'
import { Maze } from './maze.js'
import { EAST, GAP, NORTH, opposite, SOUTH, WEST } from './sides.js'

/** A wrapped edge, and a mirror's axis that lies between cells, get one opening for this many cells. */
const CELLS_PER_CROSSING = 8

/**
 * Carves a maze with symmetry, tunnels, halls or several pieces, by any algorithm. Halls and tunnels are opened
 * first. The algorithm then carves a plain draft, whose openings are copied unless they would make a loop or leave
 * the mask. Last, random walls join what is still apart.
 */
export function fitMaze(
  maze: Maze,
  carving: Carving,
  algorithm: Algorithm,
  braidShare: number,
  symmetry = '',
): void {
  const { width, height, cells, wrap = '' } = maze
  const { stream, onOpen } = carving
  const mirrorsX = symmetry.includes('x')
  const mirrorsY = symmetry.includes('y')
  const draft = new Maze(mirrorsX ? Math.ceil(width / 2) : width, mirrorsY ? Math.ceil(height / 2) : height)
  const groups = createGroups(cells.length)

  function openOne(x: number, y: number, side: number): void {
    const cell = y * width + x
    const next = cellBeyond(maze, x, y, side)
    if (cells[cell] & side) return
    cells[cell] |= side
    cells[next] |= opposite(side)
    merge(groups, cell, next)
    onOpen?.(cell, side)
  }

  function openMirrored(cell: number, side: number): void {
    const { x, y } = cellAt(cell, width)
    const isAcross = side & (EAST | WEST)
    openOne(x, y, side)
    if (mirrorsX) openOne(width - 1 - x, y, isAcross ? opposite(side) : side)
    if (mirrorsY) openOne(x, height - 1 - y, isAcross ? side : opposite(side))
    if (mirrorsX && mirrorsY) openOne(width - 1 - x, height - 1 - y, opposite(side))
  }

  /** Opens a wall that has a cell on each side, unless the two are connected already. */
  function join(cell: number, side: number): void {
    const { x, y } = cellAt(cell, width)
    const next = cellBeyond(maze, x, y, side)
    if (cells[cell] < GAP && next >= 0 && rootOf(groups, cell) !== rootOf(groups, next))
      openMirrored(cell, side)
  }

  /** Opens a few of the walls east of a column or south of a row, and returns whether there were any. */
  function cross(side: number, line: number): boolean {
    const walls: number[] = []
    for (let along = 0; along < (side === EAST ? draft.height : draft.width); along++) {
      const [x, y] = side === EAST ? [line, along] : [along, line]
      if (maze.has(x, y) && cellBeyond(maze, x, y, side) >= 0) walls.push(y * width + x)
    }
    const count = Math.ceil(walls.length / CELLS_PER_CROSSING)
    for (let part = 0; part < count; part++) {
      // In the middle half of its share of the line, so that no two are side by side.
      const place = (part + randomBetween(stream, 2, 6) / 8) / count
      openMirrored(walls[Math.floor(place * walls.length)], side)
    }
    return count > 0
  }

  cells.forEach((value, cell) => {
    const { x, y } = cellAt(cell, width)
    if (value < GAP) return
    if ((mirrorsX && maze.has(width - 1 - x, y)) || (mirrorsY && maze.has(x, height - 1 - y)))
      refuseMask('symmetric')
  })
  for (const hall of maze.halls) {
    for (let y = hall.y; y < hall.y + hall.height; y++) {
      for (let x = hall.x; x < hall.x + hall.width; x++) {
        if (!maze.has(x, y)) refuseMask('true in every hall')
        if (x > hall.x) openOne(x, y, WEST)
        if (y > hall.y) openOne(x, y, NORTH)
      }
    }
  }
  for (const [axis, side, length] of [
    ['x', EAST, width],
    ['y', SOUTH, height],
  ] as const) {
    if (wrap.includes(axis) && !cross(side, length - 1)) refuseMask('true at both ends of a tunnel')
    if (symmetry.includes(axis) && length % 2 === 0) cross(side, length / 2 - 1)
  }

  algorithm.carve(
    createCarving(draft, stream, (draftCell, side) => {
      const { x, y } = cellAt(draftCell, draft.width)
      join(y * width + x, side)
    }),
  )
  // Wall 2n is east of cell n, and wall 2n + 1 south of it.
  const walls: number[] = []
  forEachWall(maze, (cell, side, next) => {
    if (rootOf(groups, cell) !== rootOf(groups, next)) walls.push(2 * cell + Number(side === SOUTH))
  })
  while (walls.length > 0) {
    const wall = takeRandom(stream, walls)
    join(wall >> 1, EAST << (wall & 1))
  }

  const mirrored = createCarving(maze, stream, (cell, side) => {
    onOpen?.(cell, side)
    openMirrored(cell, side)
  })
  braid(mirrored, braidShare, (cell) => cell % width >= draft.width || cell >= draft.height * width)
}

function refuseMask(expected: string): never {
  throw new RangeError(`mask must be ${expected}`)
}
