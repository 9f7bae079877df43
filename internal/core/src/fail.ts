/** A value as a message shows it. Text can come from a player or a file, so it is cut short. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)
  if (typeof value === 'function') return 'a function'
  if (typeof value === 'bigint') return `${value}n`
  if (Array.isArray(value)) return 'an array'
  return value && typeof value === 'object' ? 'an object' : String(value)
}

/** Throws a RangeError if `value` has the right type, or else a TypeError. */
export function fail(name: string, expected: string, value: unknown, rightType?: boolean): never {
  throw new (rightType ? RangeError : TypeError)(`${name} must be ${expected}, got ${show(value)}`)
}
