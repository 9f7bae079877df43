import { randomBelow } from '../random/stream.js'
import { type Carving, open } from './carving.js'
import { chooseSide } from './choose.js'
import { neighbourSides } from './inner-sides.js'
import { ALL_SIDES, firstSide } from './sides.js'

function isDeadEnd(cell: number): boolean {
  return (cell & ALL_SIDES) !== 0 && cell === firstSide(cell)
}

/**
 * Opens a share of the dead ends, picked at random from those that have a wall to another cell. In a symmetric
 * maze, `isMirror` tells the cells that copy others, which are not counted.
 */
export function braid(carving: Carving, share: number, isMirror?: (cell: number) => boolean): void {
  const { cells, width, steps, stream } = carving
  const neighbours = neighbourSides(cells, width)
  const innerWalls = (cell: number): number => neighbours[cell] & ~cells[cell]
  const deadEnds = new Int32Array(cells.length)
  let size = 0
  for (let cell = 0; cell < cells.length; cell++) {
    if (isDeadEnd(cells[cell]) && innerWalls(cell) !== 0 && !isMirror?.(cell)) deadEnds[size++] = cell
  }
  for (let wanted = Math.round(size * share); wanted > 0 && size > 0; ) {
    const index = randomBelow(stream, size)
    const cell = deadEnds[index]
    deadEnds[index] = deadEnds[--size]
    if (!isDeadEnd(cells[cell])) continue
    const side = chooseSide(stream, innerWalls(cell))
    // One opening can join two dead ends.
    wanted -= isDeadEnd(cells[cell + steps[side]]) && !isMirror?.(cell + steps[side]) ? 2 : 1
    open(carving, cell, side)
  }
}
