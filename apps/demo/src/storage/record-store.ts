import { createStore, del, entries, get, update } from 'idb-keyval'

export interface Versioned {
  version: number
}

/** Where everything but the score tables is kept. It never throws: a store that fails reads as empty. */
export interface RecordStore {
  read(key: string): Promise<Versioned | undefined>
  list(): Promise<[key: string, record: Versioned][]>
  /** Reads and writes in one transaction, and resolves to whether that was stored. */
  update(key: string, change: (old: Versioned | undefined) => Versioned): Promise<boolean>
  remove(key: string): Promise<unknown>
  /** Hears the key of each record that another tab updates. */
  watch(listener: (key: string) => void): void
}

const PATIENCE_MS = 3000

export async function attempt<T>(work: () => Promise<T>, otherwise: T): Promise<T> {
  try {
    return await Promise.race([
      work(),
      new Promise<T>((resolve) => setTimeout(resolve, PATIENCE_MS, otherwise)),
    ])
  } catch {
    return otherwise
  }
}

function channelToTabs(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name)
  } catch {
    // Firefox refuses one to a frame whose cookies are blocked.
    return undefined
  }
}

export function indexedDbRecords(database: string): RecordStore {
  const store = createStore(database, 'records')
  const tabs = channelToTabs(database)
  return {
    read: (key) => attempt(() => get<Versioned>(key, store), undefined),
    list: () => attempt(() => entries<string, Versioned>(store), []),
    update: (key, change) =>
      attempt(async () => {
        await update(key, change, store)
        tabs?.postMessage(key)
        return true
      }, false),
    watch: (listener) => tabs?.addEventListener('message', ({ data }) => listener(data)),
    remove: (key) => attempt(() => del(key, store), undefined),
  }
}
