import { isName } from './is-name.js'
import { parseFrozen } from './parse-frozen.js'
import type { ImportedScore, ScoreOrder } from './types.js'

const MAX_DATA_BYTES = 65_536
const MAX_SIZE = 1000
const JSON_TAG = / (Object|Array|String|Boolean|Null|Undefined)]/

/** A value as a message shows it. Text can come from a player or a file, so it is cut short. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)
  if (typeof value === 'function') return 'a function'
  return value && typeof value === 'object' ? 'an object' : String(value)
}

/** Throws a RangeError if `value` has the right type, or else a TypeError. */
export function fail(name: string, expected: string, value: unknown, rightType?: boolean): never {
  throw new (rightType ? RangeError : TypeError)(`${name} must be ${expected}, got ${show(value)}`)
}

export function checkObject(name: string, value: unknown): void {
  if (!value || typeof value !== 'object') fail(name, 'an object', value)
}

export function checkArray(name: string, value: unknown): void {
  if (!Array.isArray(value)) fail(name, 'an array', value)
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') fail(name, 'a function', value)
}

export function checkString(name: string, value: unknown): void {
  if (typeof value !== 'string') fail(name, 'a string', value)
}

export function checkNonEmpty(name: string, value: unknown): void {
  if (!value || typeof value !== 'string') fail(name, 'a non-empty string', value, typeof value === 'string')
}

export function checkBoolean(name: string, value: unknown): void {
  if (typeof value !== 'boolean') fail(name, 'true or false', value)
}

export function checkFinite(name: string, value: unknown): void {
  if (!Number.isFinite(value)) fail(name, 'a finite number', value, typeof value === 'number')
}

export function checkInteger(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    fail(name, `a whole number from ${min} to ${max}`, value, typeof value === 'number')
  }
}

export function checkChoice(name: string, value: string, choices: string[]): void {
  if (!choices.includes(value)) fail(name, choices.map(show).join(' or '), value, typeof value === 'string')
}

export function checkSnapshot(snapshot: { version: 1 }): void {
  checkObject('snapshot', snapshot)
  const { version } = snapshot
  if (version !== 1) fail('snapshot.version', '1', version, typeof version === 'number')
}

export function checkShape({ size, order }: { size: number; order: ScoreOrder }): void {
  checkInteger('size', size, 1, MAX_SIZE)
  checkChoice('order', order, ['highest', 'lowest'])
}

/** Returns the player's name, trimmed. */
export function checkName(name: string, value: string): string {
  if (typeof value === 'string' && isName(value)) return value.trim()
  return fail(name, '1 to 32 visible characters with no control characters', value, typeof value === 'string')
}

/** Returns a frozen copy. Refuses what JSON would silently change, such as NaN, a Map or a Date. */
function checkData<Data>(name: string, data: Data): Data {
  if (data === undefined) return data
  const json = JSON.stringify(data, function (this: Record<string, unknown>, key, value) {
    const original = this[key]
    if (Number.isFinite(original) || JSON_TAG.test({}.toString.call(original))) return value
    return fail(name, 'JSON with no Date or Map', original)
  })
  const bytes = new TextEncoder().encode(json).length
  if (bytes > MAX_DATA_BYTES) fail(name, `at most ${MAX_DATA_BYTES} bytes`, bytes, true)
  return parseFrozen(json)
}

/** A score whose fields are checked, tidied and safe from later changes by the caller. */
export interface CheckedScore<Data> {
  id: string | undefined
  name: string
  score: number
  date: number | null
  data: Data | undefined
}

/** `where` begins each message, as in `row 3: `. */
export function checkScore<Data>(row: ImportedScore<Data>, where = ''): CheckedScore<Data> {
  checkObject(`${where}entry`, row)
  const { id, name, score, date = null, data } = row
  if (id !== undefined) checkString(`${where}id`, id)
  if (date !== null) checkFinite(`${where}date`, date)
  checkFinite(`${where}score`, score)
  return { id, name: checkName(`${where}name`, name), score, date, data: checkData(`${where}data`, data) }
}

export function checkScores<Data>(name: string, rows: readonly ImportedScore<Data>[]): CheckedScore<Data>[] {
  checkArray(name, rows)
  return Array.from(rows, (row, index) => checkScore(row, `${name}[${index}].`))
}
