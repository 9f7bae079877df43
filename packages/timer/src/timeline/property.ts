import { fail } from '@retro/core'
import type { Motion } from './motion.js'

export type Target = Record<string, number>

/** One property of one target, as every timeline sees it. */
export interface Property {
  /** The one motion that is moving it. */
  mover: Motion | undefined
  /** Set by `stopTweens`. */
  isAbandoned: boolean
  /** That of the timeline that was made last. */
  lastTrack: Track | undefined
}

/** A property as one timeline sees it. All of that timeline's motions of it share this. */
export interface Track {
  readonly property: Property
  readonly playbackId: number
  /** Whether any of them has ever begun. */
  hasMoved: boolean
}

const propertiesOf = /* @__PURE__ */ new WeakMap<object, Map<string, Property>>()

function propertyOf(target: Target, key: string): Property {
  let properties = propertiesOf.get(target)
  if (!properties) {
    properties = new Map()
    propertiesOf.set(target, properties)
  }
  let property = properties.get(key)
  if (!property) {
    property = { mover: undefined, isAbandoned: false, lastTrack: undefined }
    properties.set(key, property)
  }
  return property
}

/** A timeline is built in one go, so only the last one's track can be asked for again. */
export function trackOf(target: Target, key: string, playbackId: number): Track {
  const property = propertyOf(target, key)
  if (property.lastTrack?.playbackId !== playbackId) {
    property.lastTrack = { property, playbackId, hasMoved: false }
  }
  return property.lastTrack
}

/**
 * Keeps every timeline made so far from reading or writing `target` again: call it before you destroy a sprite.
 * Those timelines play on to their ends, but an `animate` ends at once.
 */
export function stopTweens(target: object): void {
  if (Object(target) !== target) fail('target', 'an object', target)
  for (const property of propertiesOf.get(target)?.values() ?? []) {
    property.isAbandoned = true
    property.mover?.stop('lost')
  }
  propertiesOf.delete(target)
}
