import type { ScoreStorage } from '../common/types.js'

/** A store that lasts as long as the program: for tests and throw-away tables. Tables can share one. */
export function memory(): ScoreStorage {
  const records = new Map<string, string>()
  const watchers = new Set<(key: string) => void>()
  const announce = (key: string): void => {
    for (const watcher of watchers) watcher(key)
  }
  return {
    list: () => [...records],
    put(key, record) {
      records.set(key, record)
      announce(key)
    },
    remove(key) {
      if (records.delete(key)) announce(key)
    },
    watch(onChange) {
      watchers.add(onChange)
      return () => watchers.delete(onChange)
    },
  }
}
