import { fail } from '@retro/core'

const MAX_BYTES = 262_144
const MAX_DEPTH = 1000
/** The most bytes that one unit of `weigh` can take as JSON: the longest number, and a comma. */
const MAX_BYTES_A_UNIT = 26

/** Counts values and characters, and stops once there are clearly too many. */
function weigh(name: string, value: unknown, depth: number): number {
  if (typeof value === 'string') return value.length + 1
  if (value === null || value === undefined || typeof value === 'boolean' || Number.isFinite(value)) return 1
  if (depth === MAX_DEPTH) fail(name, `at most ${MAX_DEPTH} deep`, value, true)
  const isArray = Array.isArray(value)
  if (!isArray && {}.toString.call(value) !== '[object Object]') fail(name, 'JSON with no Date or Map', value)
  const fields = value as Record<string, unknown>
  if (typeof fields.toJSON === 'function') return weigh(name, fields.toJSON(), depth + 1)

  let weight = 1
  for (const part of isArray ? value : Object.keys(fields)) {
    weight += isArray ? weigh(name, part, depth + 1) : part.length + weigh(name, fields[part], depth + 1)
    if (weight > MAX_BYTES) break
  }
  return weight
}

/** Refuses a score's `data` if it is too large, or if JSON would silently change it, as it does NaN or a Map. */
export function checkData(name: string, data: unknown): void {
  const weight = weigh(name, data, 0)
  // Measuring exactly is slow, and only data near the limit needs it.
  const isClear = weight > MAX_BYTES || weight * MAX_BYTES_A_UNIT <= MAX_BYTES
  const bytes = isClear ? weight : new TextEncoder().encode(JSON.stringify(data)).length
  if (bytes > MAX_BYTES) fail(name, `at most ${MAX_BYTES} bytes`, bytes, true)
}

export function freeze<Data>(data: Data): Data {
  if (data && typeof data === 'object') Object.values(data).forEach(freeze)
  return Object.freeze(data)
}

/** The row with a frozen copy of its data, safe from later changes by the caller. */
export function withOwnData<Row extends { data: unknown }>(row: Row): Row {
  return { ...row, data: row.data && freeze(JSON.parse(JSON.stringify(row.data))) }
}
