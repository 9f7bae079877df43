function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value)
  if (Array.isArray(value)) return `an array of ${value.length}`
  return value && typeof value === 'object' ? 'an object' : String(value)
}

/** Throws a TypeError unless `value` has the `type`, and a RangeError unless it is also `valid`. */
export function check<Value>(
  name: string,
  value: Value,
  type: string,
  expected: string,
  valid = true,
): Value {
  const rightType = (Array.isArray(value) ? 'array' : typeof value) === type && value !== null
  if (rightType && valid) return value
  throw new (rightType ? RangeError : TypeError)(`${name} must be ${expected}, got ${show(value)}`)
}

export function checkFinite(name: string, value: number): number {
  return check(name, value, 'number', 'a finite number', Number.isFinite(value))
}

export function checkAmount(name: string, value: number): number {
  return check(name, value, 'number', 'a finite number of 0 or more', Number.isFinite(value) && value >= 0)
}

export function checkCount(name: string, value: number, min = 0, max = Infinity): number {
  const range = max < Infinity ? `from ${min} to ${max}` : `of ${min} or more`
  const valid = Number.isInteger(value) && value >= min && value <= max
  return check(name, value, 'number', `a whole number ${range}`, valid)
}

export function checkBoolean(name: string, value: boolean): boolean {
  return check(name, value, 'boolean', 'true or false')
}

export function checkChoice<Choice>(name: string, value: Choice, choices: Choice[]): Choice {
  return check(name, value, 'string', choices.map(show).join(' or '), choices.includes(value))
}

export function checkObject<Value>(name: string, value: Value): Value {
  return check(name, value, 'object', 'an object')
}

/** Checks a list, and its `length` if given, and returns what `read` makes of each item. */
export function readList<Item, Result>(
  name: string,
  list: readonly Item[],
  read: (name: string, item: Item) => Result,
  length?: number,
): Result[] {
  check(name, list, 'array', 'an array')
  check(name, list, 'array', `an array of ${length}`, list.length === (length ?? list.length))
  return Array.from(list, (item, index) => read(`${name}[${index}]`, item))
}

export function checkSnapshot(snapshot: { version: 1 }): void {
  check('snapshot.version', checkObject('snapshot', snapshot).version, 'number', '1', snapshot.version === 1)
}
