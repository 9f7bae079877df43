/** About 31 years. Sums of such times still hold every microsecond. */
export const MAX_MS = 1e12

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value)
  if (typeof value === 'function') return 'a function'
  return value && typeof value === 'object' ? 'an object' : String(value)
}

/** Throws a RangeError if `value` has the right type, or else a TypeError. */
export function fail(name: string, expected: string, value: unknown, rightType?: boolean): never {
  throw new (rightType ? RangeError : TypeError)(`${name} must be ${expected}, got ${show(value)}`)
}

export function checkAmount(name: string, value: number): number {
  if (Number.isFinite(value) && value >= 0) return value
  return fail(name, 'a finite number of 0 or more', value, typeof value === 'number')
}

export function checkRange(name: string, value: number, min = 0, max = MAX_MS): number {
  if (Number.isFinite(value) && value >= min && value <= max) return value
  return fail(name, `a number from ${min} to ${max}`, value, typeof value === 'number')
}

export function checkInteger(name: string, value: number, min: number, max = Infinity): number {
  if (Number.isSafeInteger(value) && value >= min && value <= max) return value
  const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`
  return fail(name, `a whole number ${range}`, value, typeof value === 'number')
}

export function checkBoolean(name: string, value: boolean): boolean {
  return typeof value === 'boolean' ? value : fail(name, 'true or false', value)
}

export function checkChoice<Choice extends string>(name: string, value: Choice, choices: Choice[]): Choice {
  if (choices.includes(value)) return value
  return fail(name, choices.map(show).join(' or '), value, typeof value === 'string')
}

export function checkCallback<Callback>(name: string, value: Callback): Callback {
  return value === undefined || typeof value === 'function' ? value : fail(name, 'a function', value)
}

export function checkObject<Value>(name: string, value: Value): Value {
  return value && typeof value === 'object' ? value : fail(name, 'an object', value)
}

export function checkArray<Item>(name: string, value: Item[]): Item[] {
  return Array.isArray(value) ? value : fail(name, 'an array', value)
}

export function checkSnapshot(snapshot: { version: 1 }): void {
  const { version } = checkObject('snapshot', snapshot)
  if (version !== 1) fail('snapshot.version', '1', version, typeof version === 'number')
}

export function checkNotUpdating(updating: boolean): void {
  if (updating) throw new Error('update must not be called from a callback')
}

export function checkTimeLimit(dt: number, total: number): void {
  if (total > MAX_MS) fail('dt', `small enough to keep the total within ${MAX_MS} ms`, dt, true)
}

export function checkId(id: number): number {
  return typeof id === 'number' ? id : fail('id', 'a number', id)
}
