import { solve } from '@retro/seeded-maze'

const ARROWS = { '0,-1': 'Up', '1,0': 'Right', '0,1': 'Down', '-1,0': 'Left' }

/** The arrows to press to get from one cell to another. */
export function route(maze, from, to) {
  const path = solve(maze, from, to)
  return path.slice(1).map(({ x, y }, index) => ARROWS[`${x - path[index].x},${y - path[index].y}`])
}
