import { createStore, promisifyRequest } from 'idb-keyval'
import { checkNonEmpty } from './check.js'
import type { ScoreStorage } from './types.js'

/**
 * The store for pages and workers: the IndexedDB database `retro-highscores:NAME`.
 * It survives a browser crash, and other tabs see its changes by themselves.
 */
export function indexedDb(name: string): ScoreStorage {
  checkNonEmpty('name', name)
  const database = `retro-highscores:${name}`
  const store = createStore(database, 'records')
  const write = async (change: (records: IDBObjectStore) => IDBRequest): Promise<void> => {
    // A full database accepts the request and then aborts, so only the transaction's end counts.
    await store('readwrite', (records) => promisifyRequest(change(records).transaction as IDBTransaction))
    const channel = new BroadcastChannel(database)
    channel.postMessage(0)
    channel.close()
  }
  return {
    list: () =>
      store('readonly', async (records) => {
        const [keys, texts] = await Promise.all(
          [records.getAllKeys(), records.getAll()].map(promisifyRequest),
        )
        return keys.map((key, index): [string, string] => [key, texts[index]])
      }),
    put: (key, record) => write((records) => records.put(record, key)),
    remove: (key) => write((records) => records.delete(key)),
    watch(onChange) {
      const channel = new BroadcastChannel(database)
      channel.onmessage = () => onChange()
      return () => channel.close()
    },
  }
}
