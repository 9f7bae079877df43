import { randomBetween, type Stream } from '../random/stream.js'
import type { Cell, Tiles } from '../types.js'
import { FLOOR_TILE } from './level.js'
import { overlap, type Passage, type Site } from './place-rooms.js'

function clear({ width, data }: Tiles, x1: number, y1: number, x2: number, y2: number): void {
  const left = Math.min(x1, x2)
  const right = Math.max(x1, x2)
  for (let y = Math.min(y1, y2), bottom = Math.max(y1, y2); y <= bottom; y++) {
    for (let x = left; x <= right; x++) data[y * width + x] = FLOOR_TILE
  }
}

export function digSite(tiles: Tiles, { floor, faces: [north, east, south, west] }: Site): void {
  const right = floor.x + floor.width - 1
  const bottom = floor.y + floor.height - 1
  clear(tiles, floor.x, floor.y, right, bottom)
  clear(tiles, north.from, north.line + 1, north.to, floor.y)
  clear(tiles, east.line - 1, east.from, right, east.to)
  clear(tiles, south.from, south.line - 1, south.to, bottom)
  clear(tiles, west.line + 1, west.from, floor.x, west.to)
}

/** Digs a corridor, straight if it can be. Returns its first and its last tile. */
export function digPassage(
  tiles: Tiles,
  stream: Stream,
  { from, to, runsEast, lane, leaves, enters }: Passage,
): Cell[] {
  const shared = overlap(leaves, enters)
  const isStraight = shared.from <= shared.to
  const out = isStraight
    ? randomBetween(stream, shared.from, shared.to)
    : randomBetween(stream, leaves.from, leaves.to)
  const into = isStraight ? out : randomBetween(stream, enters.from, enters.to)
  const at = (along: number, aside: number): Cell =>
    runsEast ? { x: along, y: aside } : { x: aside, y: along }
  const first = at(from.faces[runsEast ? 1 : 2].line, out)
  const last = at(to.faces[runsEast ? 3 : 0].line, into)
  const corners = [first, at(lane, out), at(lane, into), last]
  for (let leg = 0; leg < 3; leg++)
    clear(tiles, corners[leg].x, corners[leg].y, corners[leg + 1].x, corners[leg + 1].y)
  return [first, last]
}
