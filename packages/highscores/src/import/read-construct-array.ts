import { mapRows } from './map-rows.js'
import { isNumeric, isWord } from './numbers.js'

type Grid = unknown[][]

const isBlank = (cell: unknown): boolean => (typeof cell === 'string' ? cell.trim() === '' : !cell)
/** In a file with its numbers as strings, "0" is a blank too. Beside a score, though, it is a name. */
const isUnset = (cell: unknown): boolean => isBlank(cell) || cell === '0'
const isNamed = ([name, score]: unknown[]): boolean => !isBlank(name) && !(name === '0' && isUnset(score))

function toGrid(data: unknown): Grid {
  if (!Array.isArray(data) || !data.every((line) => Array.isArray(line) && line.every(Array.isArray))) {
    throw new RangeError('the Construct array is damaged: its data is not lists nested three deep')
  }
  return (data as unknown[][][]).map((line) =>
    line.map(([cell, ...deeper]) => {
      if (deeper.every(isUnset)) return cell
      throw new RangeError(`the Construct array has a depth of ${deeper.length + 1}, and only 1 can be read`)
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

/** A blank name ends the table, whatever is left in the cells beside it. */
function withoutPadding(rows: Grid): Grid {
  return rows.slice(0, rows.map(isNamed).lastIndexOf(true) + 1)
}

const hasTopScore = ([top]: Grid): boolean => isNumeric(top?.[1]) && !isUnset(top[1])

/** What the right way round looks like, the surest sign first. Each gets the named rows. */
const SIGNS: ((rows: Grid) => boolean)[] = [
  (rows) => hasTopScore(rows) && rows.slice(1).some(([name]) => isWord(name)),
  (rows) => rows.length > 0 && rows.every(([name, score]) => typeof name === 'string' && isNumeric(score)),
  hasTopScore,
]

/** The rows may lie along either axis. The first sign that only one of the two shows decides. */
function rowsOf(grid: Grid): Grid {
  const ways = [grid, transpose(grid)].map(withoutPadding)
  if (ways.flat().some(([name]) => isWord(name))) {
    for (const sign of SIGNS) {
      const fitting = ways.filter((rows) => sign(rows.filter(isNamed)))
      if (fitting.length === 1) return fitting[0]
    }
    // One name with a score of 0 reads the same both ways.
    if (ways.every((rows) => rows.length === 1)) return ways[0]
  } else if (ways.some((rows) => rows.length === 0)) return []
  throw new RangeError('the Construct array is ambiguous: its names cannot be told from its scores')
}

/** Turns the `data` of a Construct 2 or 3 array into row objects: name, score and wave, either way round. */
export function readConstructArray(data: unknown): object[] {
  return mapRows(rowsOf(toGrid(data)), ([name, score, wave, ...more]) => {
    if (isBlank(name)) throw new RangeError('the name is blank, but named rows follow it')
    return {
      name,
      score,
      wave: wave === '' ? undefined : wave,
      more: more.every(isUnset) ? undefined : more,
    }
  })
}
