import { fail } from '@retro/core'

export type Target = Record<string, number>

/** Goes up whenever a motion loses its property, so that nobody need look for a loss in between. */
export let losses = 0

/**
 * One property of one target, as every timeline sees it. It knows its mover only by number. If it held the motion, the
 * garbage collector would lay motions out in the weak map's random order, and a frame could take 1.4 times as long.
 */
export class Property {
  /** The id of the one motion that is moving it, or 0. */
  moverId = 0
  /** If that is a yoyo, where it comes back to. */
  home: number | undefined
  /** Set by `stopTweens`. */
  isAbandoned = false
  #lastId = 0

  newId(): number {
    return ++this.#lastId
  }

  take(moverId: number, home: number | undefined): void {
    if (this.moverId !== 0) losses++
    this.moverId = moverId
    this.home = home
  }

  letGo(): void {
    this.moverId = 0
    this.home = undefined
  }

  evictMover(): void {
    this.take(0, undefined)
  }

  abandon(): void {
    losses++
    this.isAbandoned = true
    this.letGo()
  }
}

const propertiesOf = /* @__PURE__ */ new WeakMap<object, Map<string, Property>>()

export function propertyOf(target: Target, key: string): Property {
  let properties = propertiesOf.get(target)
  if (!properties) {
    properties = new Map()
    propertiesOf.set(target, properties)
  }
  let property = properties.get(key)
  if (!property) {
    property = new Property()
    properties.set(key, property)
  }
  return property
}

/**
 * Keeps every timeline made so far from reading or writing `target` again: call it before you destroy a sprite.
 * Those timelines play on to their ends, but an `animate` ends at once.
 */
export function stopTweens(target: object): void {
  if (Object(target) !== target) fail('target', 'an object', target)
  for (const property of propertiesOf.get(target)?.values() ?? []) property.abandon()
  propertiesOf.delete(target)
}
