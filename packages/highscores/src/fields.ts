import { show } from './check.js'

export type Fields = Map<string, { key: string; value: unknown }>

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** An object's fields by their keys in lower case and without separators. */
export function fieldsOf(object: Record<string, unknown>, where: string): Fields {
  const fields: Fields = new Map()
  for (const [key, value] of Object.entries(object)) {
    const plain = key.toLowerCase().replace(/[\s_-]/g, '')
    const other = fields.get(plain)
    if (other) throw new RangeError(`${where}${show(other.key)} and ${show(key)} are the same field twice`)
    fields.set(plain, { key, value })
  }
  return fields
}

/** Takes the first of `keys` out of `fields`, and returns its value. */
export function take(fields: Fields, ...keys: string[]): unknown {
  const key = keys.find((each) => fields.has(each)) ?? keys[0]
  const value = fields.get(key)?.value
  fields.delete(key)
  return value
}
