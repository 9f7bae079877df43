function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value)
  if (Array.isArray(value)) return 'an array'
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

export function checkFinite(name: string, value: number): void {
  check(name, value, 'number', 'a finite number', Number.isFinite(value))
}

export function checkTime(name: string, value: number): number {
  return check(name, value, 'number', 'a finite number of 0 or more', Number.isFinite(value) && value >= 0)
}

export function checkCount(name: string, value: number, min = 0, max = Infinity): number {
  const range = max < Infinity ? `from ${min} to ${max}` : `of ${min} or more`
  const valid = Number.isInteger(value) && value >= min && value <= max
  return check(name, value, 'number', `a whole number ${range}`, valid)
}

export function checkObject<Value>(name: string, value: Value): Value {
  return check(name, value, 'object', 'an object')
}

export function checkSnapshot(snapshot: { version: 1 }): void {
  check('snapshot.version', checkObject('snapshot', snapshot).version, 'number', '1', snapshot.version === 1)
}
