import { check, checkStoreName } from './check.js'
import type { ScoreStorage } from './types.js'

/** The part of the DOM's `Storage` that `webStorage` uses. */
export interface StorageArea {
  readonly length: number
  key(index: number): string | null
  getItem(key: string): string | null
  setItem(key: string, value: string): void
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
  checkStoreName(name)
  if (typeof area !== 'function') check('area', area, 'object', 'a Storage or a function that returns one')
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
