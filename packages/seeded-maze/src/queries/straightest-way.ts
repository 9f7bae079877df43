import { cellAt } from '../square/cells.js'
import type { Board } from './board.js'
import { reach, type Search } from './search.js'

/**
 * A* for tiles where every step costs 1. Returns the goal's place in the queue, or -1.
 *
 * A step towards the goal leaves a path's estimate as it is, and any other adds 2. So it needs no heap: each round
 * takes all the steps towards the goal that it can, and the next begins with the steps away from the cells of that one.
 */
export function straightestWay(
  { width, height, data }: Board,
  search: Search,
  start: number,
  goal: number,
): number {
  const { marks, queue } = search
  const { x: goalX, y: goalY } = cellAt(goal, width)
  const pending = [reach(search, start, -1)]
  const enter = (cell: number, from: number): void => {
    if (data[cell] === 0 && marks[cell] === 0) pending.push(reach(search, cell, from))
  }

  for (let roundStart = 0; pending.length > 0; ) {
    while (pending.length > 0) {
      const place = pending.pop() as number
      const cell = queue[place]
      if (cell === goal) return place
      const y = (cell / width) | 0
      const x = cell - y * width
      if (x !== goalX) enter(x < goalX ? cell + 1 : cell - 1, place)
      if (y !== goalY) enter(y < goalY ? cell + width : cell - width, place)
    }
    const roundEnd = search.count
    for (let place = roundStart; place < roundEnd; place++) {
      const cell = queue[place]
      const y = (cell / width) | 0
      const x = cell - y * width
      if (x <= goalX && x > 0) enter(cell - 1, place)
      if (x >= goalX && x < width - 1) enter(cell + 1, place)
      if (y <= goalY && y > 0) enter(cell - width, place)
      if (y >= goalY && y < height - 1) enter(cell + width, place)
    }
    roundStart = roundEnd
  }
  return -1
}
