import { Listeners } from '@retro/core'
import type { ScoreStorage } from '../common/types.js'

/** A store that lasts as long as the program: for tests and throw-away tables. Tables can share one. */
export function memory(): ScoreStorage {
  const records = new Map<string, string>()
  const watchers = new Listeners<string>()
  return {
    list: () => [...records],
    put(key, record) {
      records.set(key, record)
      watchers.notify(key)
    },
    remove(key) {
      if (records.delete(key)) watchers.notify(key)
    },
    watch: (onChange) => watchers.add(onChange),
  }
}
