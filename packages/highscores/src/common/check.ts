import { checkArray, checkFinite, checkInteger, checkObject, checkString, fail } from '@retro/core'
import { checkData } from './data.js'
import { isName } from './is-name.js'
import type { ImportedScore } from './types.js'

const MAX_ID_LENGTH = 1024

/** Returns the player's name, trimmed. */
export function checkName(name: string, value: string): string {
  if (typeof value === 'string' && isName(value)) return value.trim()
  return fail(name, '1 to 32 visible characters with no control characters', value, typeof value === 'string')
}

export interface CheckedScore<Data = unknown> {
  id: string | undefined
  name: string
  score: number
  date: number | null
  data: Data | undefined
}

/** `where` begins each message, as in `row 3: `. */
export function checkScore<Data>(row: ImportedScore<Data>, where = ''): CheckedScore<Data> {
  const { id, name, score, date = null, data } = checkObject(`${where}entry`, row)
  if (id !== undefined)
    checkInteger(`${where}id.length`, checkString(`${where}id`, id).length, 0, MAX_ID_LENGTH)
  if (date !== null) checkFinite(`${where}date`, date)
  checkFinite(`${where}score`, score)
  checkData(`${where}data`, data)
  return { id, name: checkName(`${where}name`, name), score, date, data }
}

export function checkScores<Data>(name: string, rows: readonly ImportedScore<Data>[]): CheckedScore<Data>[] {
  return Array.from(checkArray(name, rows), (row, index) => checkScore(row, `${name}[${index}].`))
}
