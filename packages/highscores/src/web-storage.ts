import { checkNonEmpty, fail } from '@retro/core'
import type { ScoreStorage } from './common/types.js'

/** The part of the DOM's `Storage` that `webStorage` uses. */
export interface StorageArea {
  /** How many items it holds. */
  readonly length: number
  /** The key of an item, counted from 0, or null past the last. */
  key(index: number): string | null
  /** The item's text, or null if there is none. */
  getItem(key: string): string | null
  /** Adds or replaces an item. Throws if the area is full. */
  setItem(key: string, value: string): void
  /** Deletes an item. A missing key is fine. */
  removeItem(key: string): void
}

/**
 * A store in `area` (default: `localStorage`), under the keys `retro-highscores:NAME:KEY`.
 * Pass `() => sessionStorage` where merely naming the area may throw, as in a sandboxed iframe.
 * A browser crash can lose the last few seconds' writes, so prefer `indexedDb`.
 */
export function webStorage(
  name: string,
  area: StorageArea | (() => StorageArea) = () => localStorage,
): ScoreStorage {
  checkNonEmpty('name', name)
  if (Object(area) !== area) fail('area', 'a Storage or a function that returns one', area)
  const open = typeof area === 'function' ? area : () => area
  const prefix = `retro-highscores:${name}:`
  // A key has no colon, which tells this store's items from those of one named `NAME:more`.
  const isOwn = (item: string | null): item is string =>
    item?.startsWith(prefix) === true && /^[a-z0-9-]{1,64}$/.test(item.slice(prefix.length))

  return {
    *list() {
      const storage = open()
      const items = Array.from({ length: storage.length }, (_, index) => storage.key(index))
      for (const item of items.filter(isOwn)) {
        const record = storage.getItem(item)
        if (record !== null) yield [item.slice(prefix.length), record]
      }
    },
    put: (key, record) => open().setItem(prefix + key, record),
    remove: (key) => open().removeItem(prefix + key),
    watch(onChange) {
      const listener = ({ key }: StorageEvent): void => {
        // A null key means that the whole area was cleared.
        if (key === null || isOwn(key)) onChange()
      }
      // An area of the caller's own can be used where there is no window.
      globalThis.addEventListener?.('storage', listener)
      return () => globalThis.removeEventListener?.('storage', listener)
    },
  }
}
