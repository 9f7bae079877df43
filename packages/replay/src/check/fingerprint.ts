import { hashText } from '@retro/core'

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

type Key = string | number

/** Visits what an object holds, by the name that a path gives it. Undefined fields do not count. */
function eachPart(value: object, visit: (part: unknown, key: Key) => void): void {
  if (Symbol.iterator in value) Array.from(value as Iterable<unknown>).forEach(visit)
  else for (const [key, part] of Object.entries(value)) if (part !== undefined) visit(part, key)
}

function partsOf(value: object): Map<Key, unknown> {
  const parts = new Map<Key, unknown>()
  eachPart(value, (part, key) => parts.set(key, part))
  return parts
}

const number = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8))

function mix(a: number, b: number): number {
  const mixed = Math.imul(a ^ Math.imul(b, 0x9e3779b1), 0x85ebca6b)
  return mixed ^ (mixed >>> 15)
}

/** A hash of any state, circular or not. Like JSON, it takes -0 for 0. */
export function fingerprint(value: unknown, known = new Map<object, number>()): number {
  if (typeof value === 'number' && !Number.isNaN(value)) {
    number.setFloat64(0, value + 0)
    return mix(mix(1, number.getInt32(0)), number.getInt32(4))
  }
  if (!isObject(value))
    return hashText(typeof value === 'function' ? 'function' : `${typeof value} ${String(value)}`)
  const earlier = known.get(value)
  if (earlier !== undefined) return earlier

  known.set(value, 0)
  let hash = 1
  // A sum, as fields may come in any order.
  eachPart(value, (part, key) => {
    hash = (hash + mix(mix(2, typeof key === 'number' ? key : hashText(key)), fingerprint(part, known))) | 0
  })
  known.set(value, hash)
  return hash
}

/** The path, such as `.rocks[2].x`, to the first part of `a` that `b` does not match. They must differ. */
export function firstDifference(a: unknown, b: unknown, visited = new Set<unknown>()): string {
  if (!isObject(a) || !isObject(b) || visited.has(a)) return ''
  const [ofA, ofB] = [partsOf(a), partsOf(b)]
  const key = [...ofA.keys(), ...ofB.keys()].find(
    (each) => fingerprint(ofA.get(each)) !== fingerprint(ofB.get(each)),
  )
  if (key === undefined) return ''
  return (
    (typeof key === 'number' ? `[${key}]` : `.${key}`) +
    firstDifference(ofA.get(key), ofB.get(key), visited.add(a))
  )
}
