import type { Dungeon } from '../levels/generate-dungeon.js'
import type { Cell, TilesLike } from '../types.js'

/** A tile of a level that a picture or a Tiled map shows. */
export interface Landmark extends Cell {
  kind: 'start' | 'exit' | 'door' | 'key'
  /** For a door or a key, its index in `locks`. */
  lock?: number
}

/** The start, exit, doors and keys of a level. Other tiles may have fields of those names that mean something else. */
export function landmarksOf(tiles: TilesLike): Landmark[] {
  const { width, height, start, exit, locks } = tiles as Partial<Dungeon> & TilesLike
  const marks: Landmark[] = []
  const isIndex = (value: number, count: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < count
  const add = (kind: Landmark['kind'], cell: Cell | undefined, lock?: number): void => {
    if (cell && isIndex(cell.x, width) && isIndex(cell.y, height))
      marks.push({ kind, x: cell.x, y: cell.y, lock })
  }
  add('start', start)
  add('exit', exit)
  for (const [index, lock] of Array.isArray(locks) ? locks.entries() : []) {
    add('door', lock?.door, index)
    add('key', lock?.key, index)
  }
  return marks
}
