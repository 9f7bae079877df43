import { toNumber } from './to-number.js'

type Grid = unknown[][]

/** The fields of a record, in order. */
const FIELDS = 3

const isEmpty = (cell: unknown): boolean =>
  cell === undefined || (typeof cell === 'string' && cell.trim() === '')
const isBlank = (cell: unknown): boolean => cell === 0 || isEmpty(cell)
/** In a file with its numbers as strings, "0" is a blank too. Beside a score, though, it is a name. */
const isUnset = (cell: unknown): boolean => isBlank(cell) || toNumber(cell) === 0
const isText = (cell: unknown): boolean => !isBlank(cell) && toNumber(cell) === undefined
/** A blank name ends the table, whatever is left in the cells beside it. */
const isPadding = ([name, score]: unknown[]): boolean => isBlank(name) || (isUnset(name) && isUnset(score))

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

/** Whether the names run along y, and so a record along x. The first clue that tells the axes apart decides. */
function isTransposed([first, ...others]: Grid): boolean {
  // Both axes start at the first name. One goes on with the other names, one with the first score.
  const alongY = first.slice(1)
  const alongX = others.map((line) => line[0])
  const hasOneScore = isUnset(others[0]?.[1])
  const signsOfNames: ((cells: unknown[]) => boolean | number)[] = [
    // One name and then empty ones, whatever text pads the other fields.
    (cells) => !isBlank(first[0]) && cells.every(isEmpty),
    // Names are text and scores are not.
    (cells) => cells.filter(isText).length,
    // The rest are for one record or none, or names that are all digits.
    (cells) => cells.every(isEmpty),
    (cells) => hasOneScore && isUnset(cells[0]),
    (cells) => hasOneScore && cells.every(isUnset),
    (cells) => !cells.some((cell) => typeof cell === 'number' && cell !== 0),
    (cells) => cells.length >= FIELDS,
  ]
  for (const sign of signsOfNames) {
    const lead = Number(sign(alongY)) - Number(sign(alongX))
    if (lead !== 0) return lead > 0
  }
  if (alongY.some(isText) || [alongY[0], alongX[0]].every(isUnset)) return false
  throw new RangeError('the Construct array has too few names to tell its rows from its columns')
}

/** Turns the `data` of a Construct 2 or 3 array into row objects: name, score and wave, either way round. */
export function readConstructArray(data: unknown): Record<string, unknown>[] {
  const grid = toGrid(data)
  if (grid.length === 0) return []
  const records = isTransposed(grid) ? transpose(grid) : grid
  while (records.length > 0 && isPadding(records[records.length - 1])) records.pop()

  return records.map(([name, score, wave, ...more], index) => {
    if (isBlank(name)) throw new RangeError(`row ${index + 1}: the name is blank, but named rows follow it`)
    return {
      name,
      score,
      ...(wave !== undefined && wave !== '' && { wave: toNumber(wave) ?? wave }),
      ...(!more.every(isUnset) && { more }),
    }
  })
}
