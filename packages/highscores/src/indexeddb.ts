import { checkNonEmpty } from '@retro/core'
import { promisifyRequest } from 'idb-keyval'
import type { ScoreStorage } from './common/types.js'

const PREFIX = 'retro-highscores:'

/** The names that `indexedDb` has been used with, on this origin. */
export async function indexedDbNames(): Promise<string[]> {
  const databases = await indexedDB.databases()
  return databases.flatMap(({ name }) => (name?.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : []))
}

/**
 * The store for pages and workers: the IndexedDB database `retro-highscores:NAME`. Each write is flushed to disk, and
 * other tabs see its changes by themselves. It keeps no connection open between calls, so it never blocks
 * `indexedDB.deleteDatabase`.
 */
export function indexedDb(name: string): ScoreStorage {
  const database = PREFIX + checkNonEmpty('name', name)
  let connection: Promise<IDBDatabase> | undefined

  // Only calls made together share a connection. One that is kept can die without a word, as on iOS,
  // and blocks `deleteDatabase`.
  async function begin(mode?: 'readwrite'): Promise<IDBObjectStore> {
    if (!connection) {
      const request = indexedDB.open(database)
      request.onupgradeneeded = () => request.result.createObjectStore('records')
      connection = promisifyRequest(request)
      queueMicrotask(() => {
        // Closing lets the transactions finish. The callers hear of a failure to open.
        connection?.then((open) => open.close()).catch(() => {})
        connection = undefined
      })
    }
    // By default a browser confirms a write before it is on the disk.
    return (await connection).transaction('records', mode, { durability: 'strict' }).objectStore('records')
  }

  async function write(key: string, text?: string): Promise<void> {
    const records = await begin('readwrite')
    if (text === undefined) records.delete(key)
    else records.put(text, key)
    // A full database accepts the request and then aborts, so only the transaction's end counts.
    await promisifyRequest(records.transaction)
    const channel = new BroadcastChannel(database)
    channel.postMessage(key)
    channel.close()
  }

  return {
    async list() {
      const records = await begin()
      const [keys, texts] = await Promise.all([records.getAllKeys(), records.getAll()].map(promisifyRequest))
      return keys.map((key, index): [string, string] => [key, texts[index]])
    },
    put: write,
    remove: (key) => write(key),
    watch(onChange) {
      const channel = new BroadcastChannel(database)
      channel.onmessage = ({ data }) => onChange(data)
      return () => channel.close()
    },
  }
}
