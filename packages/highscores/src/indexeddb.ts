import { createStore, del, entries, set } from 'idb-keyval'
import { checkStoreName } from './check.js'
import type { ScoreStorage } from './types.js'

/**
 * The store for pages and workers: the IndexedDB database `retro-highscores:NAME`.
 * It survives a browser crash, and other tabs see its changes by themselves.
 */
export function indexedDb(name: string): ScoreStorage {
  checkStoreName(name)
  const database = `retro-highscores:${name}`
  const store = createStore(database, 'records')
  const announce = (): void => {
    const channel = new BroadcastChannel(database)
    channel.postMessage(0)
    channel.close()
  }
  return {
    list: () => entries<string, string>(store),
    put: (key, record) => set(key, record, store).then(announce),
    remove: (key) => del(key, store).then(announce),
    watch(onChange) {
      const channel = new BroadcastChannel(database)
      channel.onmessage = () => onChange()
      return () => channel.close()
    },
  }
}
