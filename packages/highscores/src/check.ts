import type { ImportedScore, ScoreOrder } from './types.js'

const MAX_NAME_CHARACTERS = 32
/** Room for 32 of the longest emoji, but not for endless piles of accents. */
const MAX_NAME_UNITS = 512
const MAX_DATA_BYTES = 65_536
const MAX_SIZE = 1000

/** Control codes, line breaks, half surrogates, and the marks that reverse the text after them. */
const CONTROL = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u
/** Anything but spaces, bare accents, zero-width characters and the blank Braille cell. */
const VISIBLE = /[^\s\p{M}\p{DI}\u2800]/u
const JSON_TAG = / (Object|Array|String|Boolean|Null|Undefined)]/

interface Types {
  string: string
  number: number
  boolean: boolean
  object: object
  function: unknown
}

const tagOf = (value: unknown): string => ({}).toString.call(value)

/** A value as a message shows it. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 50 ? `${value.slice(0, 50)}…` : value)
  return Object(value) === value ? tagOf(value) : String(value)
}

/** Throws a TypeError unless `value` is of `type`, then a RangeError unless it passes `isValid`. */
export function check<Type extends keyof Types>(
  name: string,
  value: unknown,
  type: Type,
  expected = `a ${type}`,
  isValid?: (value: Types[Type]) => boolean,
): asserts value is Types[Type] {
  const isOfType = typeof value === type && value !== null
  if (isOfType && (!isValid || isValid(value as Types[Type]))) return
  throw new (isOfType ? RangeError : TypeError)(`${name} must be ${expected}, got ${show(value)}`)
}

export function checkObject(name: string, value: unknown): void {
  check(name, value, 'object', 'an object')
}

export function checkArray(name: string, value: unknown): void {
  if (!Array.isArray(value)) throw new TypeError(`${name} must be an array, got ${show(value)}`)
}

export function checkFinite(name: string, value: unknown): void {
  check(name, value, 'number', 'a finite number', Number.isFinite)
}

export function checkWhole(name: string, value: unknown, min: number, max: number): void {
  const expected = `a whole number from ${min} to ${max}`
  check(name, value, 'number', expected, (n) => Number.isInteger(n) && n >= min && n <= max)
}

export function checkShape({ size, order }: { size: number; order: ScoreOrder }): void {
  checkWhole('size', size, 1, MAX_SIZE)
  check('order', order, 'string', '"highest" or "lowest"', (it) => it === 'highest' || it === 'lowest')
}

export function checkStoreName(name: string): void {
  check('name', name, 'string', 'a non-empty string', Boolean)
}

/** Splits text into what a reader takes for single characters. */
export function characters(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
}

export function isName(text: string): boolean {
  const name = text.trim()
  // Counting characters is slow, and only a long name needs it.
  const fits =
    name.length <= MAX_NAME_CHARACTERS ||
    (name.length <= MAX_NAME_UNITS && characters(name).length <= MAX_NAME_CHARACTERS)
  return fits && VISIBLE.test(name) && !CONTROL.test(name)
}

/** Returns the name, trimmed. */
export function checkName(name: unknown, label = 'name'): string {
  check(label, name, 'string', '1 to 32 visible characters with no control characters', isName)
  return name.trim()
}

/** Parses JSON into a value that nothing can alter. */
export function parseFrozen<Value>(json: string): Value {
  return JSON.parse(json, (_, value) => Object.freeze(value))
}

/** Returns a frozen copy. Refuses what JSON would silently change, such as NaN, a Map or a Date. */
function checkData<Data>(label: string, data: Data): Data {
  if (data === undefined) return data
  const json = JSON.stringify(data, function (this: Record<string, unknown>, key, value) {
    const original = this[key]
    if (Number.isFinite(original) || JSON_TAG.test(tagOf(original))) return value
    throw new TypeError(`${label} must be JSON, got ${show(original)}`)
  })
  const bytes = new TextEncoder().encode(json).length
  check(label, bytes, 'number', `at most ${MAX_DATA_BYTES} bytes`, () => bytes <= MAX_DATA_BYTES)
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
  if (id !== undefined) check(`${where}id`, id, 'string')
  if (date !== null) checkFinite(`${where}date`, date)
  checkFinite(`${where}score`, score)
  return { id, name: checkName(name, `${where}name`), score, date, data: checkData(`${where}data`, data) }
}

export function checkScores<Data>(name: string, rows: readonly ImportedScore<Data>[]): CheckedScore<Data>[] {
  checkArray(name, rows)
  return Array.from(rows, (row, index) => checkScore(row, `${name}[${index}].`))
}
