import { DECOR, FIELD, type FloorKind, TILE, TILE_PIXELS } from './floor.js'
import { cellsOf, indexOf, solidGrid } from './grid.js'
import { bareFloor, type Plan } from './plan.js'

const PAR_SECONDS = 50

/** The boss's room: one screen of open ground. */
export function planArena(kind: FloorKind): Plan {
  const [width, height] = [FIELD.width / TILE_PIXELS, FIELD.height / TILE_PIXELS]
  const room = { x: 1, y: 1, width: width - 2, height: height - 2 }
  const grid = solidGrid(width, height)
  for (const cell of cellsOf(room)) grid.data[indexOf(grid, cell)] = TILE.ground
  const floor = bareFloor(kind, grid, { x: width / 2, y: height - 3 }, { x: width / 2 - 1, y: 0 })
  for (const cell of cellsOf({ x: 3, y: 3, width: width - 6, height: height - 6 }))
    floor.decor[indexOf(floor, cell)] = DECOR.carpet
  for (const x of [2, 5, width - 6, width - 3]) floor.decor[x] = DECOR.lamp
  floor.start.x = floor.vault.x
  return {
    floor: { ...floor, arena: true, dark: false, rooms: [room] },
    pickups: [],
    robots: [],
    parSeconds: PAR_SECONDS,
  }
}
