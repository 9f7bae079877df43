function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value)
  if (typeof value === 'function') return 'a function'
  if (Array.isArray(value)) return 'an array'
  return value && typeof value === 'object' ? 'an object' : String(value)
}

/** Throws a RangeError if `value` has the right type, or else a TypeError. */
export function fail(name: string, expected: string, value: unknown, rightType?: boolean): never {
  throw new (rightType ? RangeError : TypeError)(`${name} must be ${expected}, got ${show(value)}`)
}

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
  if (Number.isInteger(value) && value >= min && value <= max) return value
  const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`
  return fail(name, `a whole number ${range}`, value, typeof value === 'number')
}

export function checkBoolean(name: string, value: boolean): boolean {
  return typeof value === 'boolean' ? value : fail(name, 'true or false', value)
}

export function checkString<Text extends string>(name: string, value: Text): Text {
  return typeof value === 'string' ? value : fail(name, 'a string', value)
}

export function checkChoice<Choice extends string>(name: string, value: Choice, choices: Choice[]): Choice {
  if (choices.includes(value)) return value
  return fail(name, choices.map(show).join(' or '), value, typeof value === 'string')
}

function checkCallback<Callback>(name: string, value: Callback): Callback {
  return value === undefined || typeof value === 'function' ? value : fail(name, 'a function', value)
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

function checkArray<Item>(name: string, value: readonly Item[]): readonly Item[] {
  return Array.isArray(value) ? value : fail(name, 'an array', value)
}

export function checkLength(name: string, list: readonly unknown[], expected: number): void {
  if (list.length !== expected) fail(`${name}.length`, `${expected}`, list.length, true)
}

export function checkSnapshot(snapshot: { version: 1 }): void {
  const { version } = checkObject('snapshot', snapshot)
  if (version !== 1) fail('snapshot.version', '1', version, typeof version === 'number')
}

export function checkNotUpdating(updating: boolean): void {
  if (updating) throw new Error('update must not be called from a callback')
}

/** Checks a list, and its `length` if given, and returns what `read` makes of each item. */
export function readList<Item, Result>(
  name: string,
  list: readonly Item[],
  read: (name: string, item: Item) => Result,
  length?: number,
): Result[] {
  checkLength(name, checkArray(name, list), length ?? list.length)
  return Array.from(list, (item, index) => read(`${name}[${index}]`, item))
}
