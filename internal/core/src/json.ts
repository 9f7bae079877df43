import { fail } from './fail.js'

const MAX_DEPTH = 1000
/** The most bytes that one unit of weight can take as JSON: the longest number, and a comma. */
const MAX_BYTES_A_UNIT = 26

export interface JsonRules {
  /** As UTF-8. Default: no limit. */
  maxBytes?: number
  /** Whether an object may lose its class, and `undefined` become null, as they do in JSON. Default: false. */
  isLoose?: boolean
}

/** Counting links, not comparing with Object.prototype, admits plain objects from other frames. */
function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value)
  return prototype === null || Object.getPrototypeOf(prototype) === null
}

/** Refuses a value that is too large, or that JSON would silently change, as it does NaN, a Date or a Map. */
export function checkJson(
  name: string,
  value: unknown,
  { maxBytes = Infinity, isLoose }: JsonRules = {},
): void {
  function refuse(key: string, part: unknown): never {
    if (isLoose) return fail(name, 'JSON with no Date or Map', part)
    return fail(key ? `"${key}" in ${name}` : name, 'plain JSON data', part)
  }

  /** Counts values and characters, and stops once there are clearly too many. */
  function weigh(key: string | number, part: unknown, depth: number): number {
    if (typeof part === 'string') return part.length + 1
    if (part === null || typeof part === 'boolean' || Number.isFinite(part)) return 1
    const isField = typeof key === 'string' && depth > 0
    if (part === undefined && (isLoose || isField)) return 1
    if (depth === MAX_DEPTH) fail(name, `at most ${MAX_DEPTH} deep`, part, true)
    const isArray = Array.isArray(part)
    const fields = part as Record<string, unknown>
    if (!isArray && !({}.toString.call(part) === '[object Object]' && (isLoose || isPlain(fields)))) {
      refuse(`${key}`, part)
    }
    if (typeof fields.toJSON === 'function') return weigh(key, fields.toJSON(), depth + 1)

    let weight = 1
    if (isArray) {
      for (let index = 0; index < part.length && weight <= maxBytes; index++) {
        weight += weigh(index, part[index], depth + 1)
      }
      return weight
    }
    for (const field of Object.keys(fields)) {
      weight += field.length + weigh(field, fields[field], depth + 1)
      if (weight > maxBytes) break
    }
    return weight
  }

  const weight = weigh('', value, 0)
  // Measuring exactly is slow, and only a value near the limit needs it.
  const isClear = weight > maxBytes || weight * MAX_BYTES_A_UNIT <= maxBytes
  const bytes = isClear ? weight : utf8Length(JSON.stringify(value))
  if (bytes > maxBytes) fail(name, `at most ${maxBytes} bytes`, bytes, true)
}

declare const TextEncoder: new () => { encode(text: string): Uint8Array }
const utf8Length = (text: string): number => new TextEncoder().encode(text).length

/** A deep copy. Throws for whatever JSON would change. */
export function copyJson<Value>(name: string, value: Value): Value {
  checkJson(name, value)
  return JSON.parse(JSON.stringify(value))
}
