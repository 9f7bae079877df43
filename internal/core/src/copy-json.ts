import { fail } from './fail.js'

function survivesJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value)
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean'
  if (value === null || Array.isArray(value)) return true
  // Counting links, not comparing with Object.prototype, admits plain objects from other frames.
  const prototype: unknown = Object.getPrototypeOf(value)
  return prototype === null || Object.getPrototypeOf(prototype) === null
}

/** A deep copy. Throws for whatever JSON would change, such as a function, a Map or NaN. */
export function copyJson<Value>(name: string, value: Value): Value {
  function check(this: Record<string, unknown>, key: string, written: unknown): unknown {
    // `written` has been through toJSON, which hides a Date.
    const part = this[key]
    const isAbsentField = part === undefined && value !== undefined && !Array.isArray(this)
    if (isAbsentField || survivesJson(part)) return written
    return fail(key ? `"${key}" in ${name}` : name, 'plain JSON data', part)
  }
  return JSON.parse(JSON.stringify(value, check))
}
