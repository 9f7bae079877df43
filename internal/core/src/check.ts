// Each check returns the value that it was given, or throws `NAME must be EXPECTED, got VALUE`.
import { fail, show } from './fail.js'

export function checkFinite(name: string, value: number): number {
  return Number.isFinite(value) ? value : fail(name, 'a finite number', value, typeof value === 'number')
}

export function checkAmount(name: string, value: number): number {
  if (Number.isFinite(value) && value >= 0) return value
  return fail(name, 'a finite number of 0 or more', value, typeof value === 'number')
}

export function checkRange(name: string, value: number, min: number, max: number): number {
  if (Number.isFinite(value) && value >= min && value <= max) return value
  return fail(name, `a number from ${min} to ${max}`, value, typeof value === 'number')
}

export function checkInteger(name: string, value: number, min = 0, max = Infinity): number {
  return Number.isSafeInteger(value) && value >= min && value <= max ? value : notWhole(name, value, min, max)
}

/** Like `checkInteger`, but for scores and counts, which may be too large to be exact. */
export function checkCount(name: string, value: number, min = 0, max = Infinity): number {
  return Number.isInteger(value) && value >= min && value <= max ? value : notWhole(name, value, min, max)
}

function notWhole(name: string, value: number, min: number, max: number): never {
  const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`
  return fail(name, `a whole number ${range}`, value, typeof value === 'number')
}

export function checkBoolean(name: string, value: boolean): boolean {
  return typeof value === 'boolean' ? value : fail(name, 'true or false', value)
}

export function checkString<Text extends string>(name: string, value: Text): Text {
  return typeof value === 'string' ? value : fail(name, 'a string', value)
}

export function checkNonEmpty(name: string, value: string): string {
  if (value && typeof value === 'string') return value
  return fail(name, 'a non-empty string', value, typeof value === 'string')
}

export function checkChoice<Choice extends string>(
  name: string,
  value: Choice,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value)) return value
  return fail(name, choices.map(show).join(' or '), value, typeof value === 'string')
}

export function checkFunction<Callback>(name: string, value: Callback): Callback {
  return typeof value === 'function' ? value : fail(name, 'a function', value)
}

/** A function, or none. */
export function checkCallback<Callback>(name: string, value: Callback): Callback {
  return value === undefined ? value : checkFunction(name, value)
}

/** Checks the named callbacks and copies them, so that later changes to `options` do nothing. */
export function readCallbacks<Options>(
  options: Options,
  names: readonly (keyof Options & string)[],
): Partial<Options> {
  const callbacks: Partial<Options> = {}
  for (const name of names) callbacks[name] = checkCallback(name, options[name])
  return callbacks
}

export function checkObject<Value>(name: string, value: Value): Value {
  return value && typeof value === 'object' && !Array.isArray(value) ? value : fail(name, 'an object', value)
}

export function checkArray<List extends readonly unknown[]>(name: string, list: List): List {
  if (!Array.isArray(list)) fail(name, 'an array', list)
  return list
}

/** An array of exactly `length` items. */
export function checkLength<List extends readonly unknown[]>(name: string, list: List, length: number): List {
  if (checkArray(name, list).length !== length) fail(`${name}.length`, `${length}`, list.length, true)
  return list
}

/** Checks a list, and its `length` if given, and returns what `read` makes of each item. */
export function readList<Item, Result>(
  name: string,
  list: readonly Item[],
  read: (name: string, item: Item) => Result,
  length?: number,
): Result[] {
  const items = checkLength(name, list, length ?? list?.length)
  // A loop, as `map` would pass over holes.
  const results: Result[] = []
  for (const item of items) results.push(read(`${name}[${results.length}]`, item))
  return results
}
