import { show } from '@retro/core'
import type { ImportedScore } from '../common/types.js'
import { isScoreKey, type Layout, layoutOf, plainKey } from './layout.js'
import { mapRows } from './map-rows.js'
import { isNumeric, isWord } from './numbers.js'
import { readConstructArray } from './read-construct-array.js'
import { checkNotGarbled, readRow } from './read-row.js'

/** The keys that a list of scores is found under, as `plainKey` gives them. */
const LIST_KEYS = ['entries', 'scores', 'highscores', 'hiscores', 'leaderboard', 'table']

const SCORE_ALONE = /* @__PURE__ */ layoutOf(['score'])
const SCORE_FIRST = /* @__PURE__ */ layoutOf(['score', 'name'])
const NAME_FIRST = /* @__PURE__ */ layoutOf(['name', 'score', 'wave', 'more'])

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

function rowsInObject(file: object): unknown[] {
  const fields = Object.entries(file)
  const under = (keys: string[]): typeof fields => fields.filter(([key]) => keys.includes(plainKey(key)))
  if (under(['c2array']).length > 0) return readConstructArray(under(['data'])[0]?.[1])

  const lists = under(LIST_KEYS).filter(([, value]) => Array.isArray(value))
  if (lists.length > 1) {
    const keys = lists.map(([key]) => show(key)).join(' and ')
    throw new RangeError(`the file has more than one list of scores: ${keys}`)
  }
  if (lists.length === 1) {
    const [key, rows] = lists[0]
    if (fields.length === 1 || rows.length === 0 || !rows.every(isNumeric)) return rows
    throw new RangeError(
      `the file is not a table of scores: ${show(key)} is bare numbers beside other fields`,
    )
  }
  // A list beside a lone score may be the real table, or the moves of a replay.
  const hasList = fields.some(([key, value]) => key !== 'data' && Array.isArray(value))
  if (!hasList && fields.some(([key]) => isScoreKey(key))) return [file]
  throw new RangeError('the file has no list of scores under "entries" or "scores"')
}

function rowsOf(file: unknown): unknown[] {
  if (!Array.isArray(file)) return isObject(file) ? rowsInObject(file) : [file]
  const isOnePair = file.length === 2 && file.some(isWord) && file.some(isNumeric)
  return isOnePair ? [file] : file
}

/** Reads a pair either way round, or a name, a score, a wave and more. */
function readList(list: unknown[]): ImportedScore {
  const [first, second] = list
  // A real number is surer to be the score than a numeric string, which may be a name like "007".
  const isScore =
    typeof first === 'number' || typeof second === 'number'
      ? (cell: unknown) => typeof cell === 'number'
      : isNumeric
  if (list.length === 2 && isScore(first) && !isScore(second)) return readRow(list, SCORE_FIRST)
  if (!isScore(first) && isScore(second)) {
    return readRow([first, second, list[2], list.length > 3 ? list.slice(3) : undefined], NAME_FIRST)
  }
  throw new RangeError(`[${list.slice(0, 5).map(show).join(', ')}] is not one name and one score`)
}

/** Returns a reader of objects that works out a layout only once for each list of keys. */
function objectReader(): (row: object) => ImportedScore {
  const layouts = new Map<string, Layout>()
  let lastKeys: string[] | undefined
  let layout: Layout
  return (row) => {
    const keys = Object.keys(row)
    if (keys.length !== lastKeys?.length || lastKeys.some((key, place) => key !== keys[place])) {
      const shape = JSON.stringify(keys)
      layout = layouts.get(shape) ?? layoutOf(keys)
      layouts.set(shape, layout)
      lastKeys = keys
    }
    return readRow(Object.values(row), layout)
  }
}

/** Reads the scores in parsed JSON. `mayBeGarbled` saves searching each row of a clean file. */
export function readJson(file: unknown, mayBeGarbled: boolean): ImportedScore[] {
  const readObject = objectReader()
  return mapRows(rowsOf(file), (row) => {
    // An exported row was accepted by a table as it is.
    if (mayBeGarbled && !(isObject(row) && 'isDefault' in row)) checkNotGarbled(JSON.stringify(row))
    if (Array.isArray(row)) return readList(row)
    return isObject(row) ? readObject(row) : readRow([row], SCORE_ALONE)
  })
}
