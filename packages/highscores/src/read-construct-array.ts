import { show } from './check.js'
import { toNumber } from './read-row.js'

type Grid = unknown[][]

/** The fields of a record, in order. */
const FIELDS = 3

const isBlank = (cell: unknown): boolean => cell === undefined || cell === 0 || String(cell).trim() === ''
/** In a file with its numbers as strings, "0" is a blank too. Beside a score, though, it is a name. */
const isUnset = (cell: unknown): boolean => isBlank(cell) || toNumber(cell) === 0
const isText = (cell: unknown): boolean => !isBlank(cell) && toNumber(cell) === undefined

function toGrid(data: unknown): Grid {
  if (!Array.isArray(data) || !data.every((line) => Array.isArray(line) && line.every(Array.isArray))) {
    throw new TypeError(`a Construct array's data must be lists nested three deep, got ${show(data)}`)
  }
  return (data as unknown[][][]).map((line) =>
    line.map(([cell, ...deeper]) => {
      if (deeper.every(isUnset)) return cell
      throw new RangeError(`a Construct array's depth must be 1, got ${deeper.length + 1}`)
    }),
  )
}

function transpose(grid: Grid): Grid {
  const turned: Grid = []
  for (const [x, line] of grid.entries()) {
    for (const [y, cell] of line.entries()) {
      turned[y] ??= []
      turned[y][x] = cell
    }
  }
  return turned
}

/** Whether a record runs along x. Names are text and scores are not, so text shows where the names lie. */
function isTransposed(grid: Grid): boolean {
  const [first, ...others] = grid
  const textAlongY = first.slice(1).filter(isText).length
  const textAlongX = others.filter((line) => isText(line[0])).length
  if (textAlongY !== textAlongX) return textAlongY > textAlongX
  // One record, or names that are all digits: the corner tells whether there is a second record at all.
  if (isUnset(grid[1]?.[1])) {
    const hasScoreAlongY = !isUnset(first[1])
    const hasScoreAlongX = !isUnset(grid[1]?.[0])
    if (hasScoreAlongY !== hasScoreAlongX) return hasScoreAlongX
    if (!hasScoreAlongY) return first.length < 2
  }
  const isShapedAsRecord = (length: number): boolean => length <= FIELDS
  if (isShapedAsRecord(first.length) !== isShapedAsRecord(grid.length)) return isShapedAsRecord(grid.length)
  if (textAlongY > 0) return false
  throw new RangeError(
    'a Construct array must have names that tell its rows from its columns, got only numbers',
  )
}

/** Turns the `data` of a Construct 2 or 3 array into row objects: name, score and wave, either way round. */
export function readConstructArray(data: unknown): Record<string, unknown>[] {
  const grid = toGrid(data)
  if (grid.length === 0) return []
  const records = isTransposed(grid) ? transpose(grid) : grid
  while (records.length > 0 && records[records.length - 1].slice(0, 2).every(isUnset)) records.pop()

  return records.map(([name, score, wave, ...more], index) => {
    if (isBlank(name)) {
      throw new RangeError(`row ${index + 1}: name must be filled in while scores remain, got ${show(name)}`)
    }
    return {
      name,
      score,
      ...(wave !== undefined && wave !== '' && { wave: toNumber(wave) ?? wave }),
      ...(!more.every(isUnset) && { more }),
    }
  })
}
