import { createHash } from 'node:crypto'
import { expect, it } from 'vitest'
import { berzerkRoom, type Rect, solve } from '../src/index.js'
import { cellsOf, SIDES, survey, times } from './helpers.js'

// Only y modulo 4 matters, so these hold every layout.
const rooms = times(1024, (index) => berzerkRoom(index % 256, index >> 8))

const covers = (rects: Rect[], x: number, y: number) =>
  rects.some((rect) => x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height)

it('matches the arcade in all 65,536 rooms', () => {
  const hash = createHash('sha256')
  for (let y = 0; y < 256; y++) {
    for (let x = 0; x < 256; x++) hash.update(`${x}\t${y}\t${berzerkRoom(x, y).pillars}\n`)
  }
  expect(hash.digest('hex')).toBe('29c15086d74b57f3a9e093540e4b90194f0f2bc3ba8cccbb5e3eb83bcf3061e4')
  expect(new Set(rooms.map((room) => room.maze.cells.join())).size).toBe(876)
})

it('wraps at 256, for negative and huge coordinates too', () => {
  expect(berzerkRoom(-1, -1).pillars).toBe('ENSEWEES')
  expect(berzerkRoom(83 + 2 ** 40, 49 - 2 ** 52)).toEqual(berzerkRoom(83, 49))
})

it('places the walls of the first room', () => {
  const { pillars, walls } = berzerkRoom(83, 49)
  expect(pillars).toBe('WSEEWESN')
  expect(walls.slice(8).map(({ x, y, width, height }) => [x, y, width, height])).toEqual([
    [8, 68, 48, 4],
    [104, 68, 4, 72],
    [152, 68, 48, 4],
    [200, 68, 48, 4],
    [8, 136, 48, 4],
    [104, 136, 48, 4],
    [152, 136, 4, 72],
    [200, 68, 4, 72],
  ])
})

it('has an outer wall 4 thick, broken only by the doors', () => {
  const { walls, doors } = berzerkRoom(0, 0)
  expect(doors).toEqual({
    north: { x: 104, y: 0, width: 48, height: 4 },
    east: { x: 248, y: 72, width: 4, height: 64 },
    south: { x: 104, y: 204, width: 48, height: 4 },
    west: { x: 4, y: 72, width: 4, height: 64 },
  })
  const outer = walls.slice(0, 8)
  const wrong = times(256 * 224, (pixel) => [pixel % 256, pixel >> 8]).filter(([x, y]) => {
    const inFrame = x >= 4 && x <= 251 && y <= 207 && (x <= 7 || x >= 248 || y <= 3 || y >= 204)
    return covers(outer, x, y) !== (inFrame && !covers(Object.values(doors), x, y))
  })
  expect(wrong).toEqual([])
})

it('has a maze that is open exactly where no wall stands', () => {
  const columnLines = [4, 56, 104, 152, 200, 248]
  const wrong = rooms.filter(({ maze, walls }) =>
    cellsOf(maze).some(({ x, y }) =>
      SIDES.some(({ side, dx, dy }) => {
        const pixelX = dx === 0 ? columnLines[x] + 24 : columnLines[x + Math.max(dx, 0)]
        const pixelY = 68 * y + 34 + 34 * dy
        return maze.isOpen(x, y, side) === covers(walls, pixelX, pixelY)
      }),
    ),
  )
  expect(wrong).toEqual([])
})

it('always connects the four doors, though 8 rooms in 1,024 seal off two cells', () => {
  const others = [
    { x: 2, y: 0 },
    { x: 4, y: 1 },
    { x: 2, y: 2 },
  ]
  expect(rooms.every(({ maze }) => others.every((door) => solve(maze, { x: 0, y: 1 }, door)))).toBe(true)
  const sealed = rooms.filter(({ maze }) => survey(maze).reached < 15)
  expect(sealed.map(({ maze }) => survey(maze).reached)).toEqual(Array(8).fill(13))
  expect(sealed).toContain(rooms[245])
})

it('shares nothing between calls', () => {
  const room = berzerkRoom(1, 1)
  room.walls[0].x = room.doors.north.x = 99
  room.maze.cells.fill(0)
  expect(berzerkRoom(1, 1)).toEqual(rooms[257])
})
