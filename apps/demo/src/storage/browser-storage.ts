import type { ScoreStorage } from '@retro/highscores'
import { indexedDb, indexedDbNames } from '@retro/highscores/indexeddb'
import { attempt, indexedDbRecords, type RecordStore } from './record-store.js'

/** All that the game asks of a browser profile. Any of it may be missing, as in a sandboxed frame, and none of it throws. */
export interface BrowserStorage {
  records: RecordStore
  openStorage(name: string): ScoreStorage
  /** The names that `openStorage` has ever been given. */
  storageNames(): Promise<string[]>
  /** Resolves to the function that lets the lock go, or to nothing if it is taken. */
  lock(name: string): Promise<(() => void) | undefined>
  /** Asks that nothing be cleared to make room, or after a time away. Resolves to whether that is promised. */
  persist(): Promise<boolean>
}

export function openBrowserStorage(): BrowserStorage {
  return {
    records: indexedDbRecords('deadbolt'),
    openStorage: indexedDb,
    storageNames: () => attempt(indexedDbNames, []),

    lock: (name) =>
      new Promise((resolve) => {
        const hold = (lock: Lock | null): unknown =>
          lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined)
        const request = async (): Promise<unknown> =>
          navigator.locks.request(name, { ifAvailable: true }, hold)
        // Where there are no locks, every tab may play.
        request().catch(() => resolve(() => {}))
      }),

    // No time limit, as Firefox asks the player.
    persist: async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false,
  }
}
