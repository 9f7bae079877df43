import { existsSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { type Operator, operatorOf } from '../operator/operator.js'
import type { Store } from '../store.js'
import { writeWhole } from './backup/whole-file.js'
import type { Database } from './database/database.js'
import { openStore } from './database/open-store.js'
import { loadConfig } from './load-config.js'
import { createLog } from './log.js'
import { remoteOperator } from './remote-operator.js'
import type { Settings } from './settings.js'

export interface OperatorSettings extends Settings {
  boardsFile: string
  /** Of the boards on Cloudflare. */
  url?: string
  token?: string
}

const isMissing = ({ url, redisUrl, database }: OperatorSettings): boolean =>
  !url && !redisUrl && !existsSync(database)

async function withStore<Result>(
  settings: OperatorSettings,
  work: (store: Store & Database) => Promise<Result>,
): Promise<Result> {
  const store = await openStore(await loadConfig(settings.boardsFile), settings, createLog(settings.log))
  return work(store).finally(store.close)
}

/** Lends the boards that the settings name. Those on Cloudflare have no `database` here. */
export async function operate<Result>(
  settings: OperatorSettings,
  work: (call: Operator, database?: Store & Database) => Promise<Result>,
): Promise<Result> {
  if (settings.url) return work(remoteOperator(settings.url, settings.token))
  // Or a slip would ban from, or back up, a new and empty board, and seem to have worked.
  if (isMissing(settings))
    throw new Error(
      `there is no board at ${settings.database}: give the server's --database, REDIS_URL or --url`,
    )
  return withStore(settings, (store) => work(operatorOf(store), store))
}

export function backUp(settings: OperatorSettings, file: string): Promise<string> {
  if (existsSync(file)) throw new Error(`${file} exists already`)
  return operate(settings, async (_, database) => {
    if (!database) throw new Error('backup does not take --url')
    await writeWhole(file, database.backUp)
    return `Backed up ${database.place} to ${file}.`
  })
}

export async function restore(
  settings: OperatorSettings & { replace: boolean },
  file: string,
): Promise<string> {
  if (!isMissing(settings))
    return operate(settings, async (_, store) => {
      if (!store) throw new Error('restore does not take --url')
      const pages = await Promise.all([...store.boards, store.bans].map((board) => board.top()))
      if (!settings.replace && pages.some(({ total }) => total > 0))
        throw new Error(`${store.place} is not empty: add --replace to lose what it holds`)
      await store.restore(file)
      return `Restored ${store.place} from ${file}.`
    })
  await writeWhole(settings.database, async (draft) => {
    await withStore({ ...settings, database: `${draft}.db` }, (store) =>
      store.restore(file).then(() => store.backUp(draft)),
    )
    // SQLite would apply the log of a deleted database to the new one.
    for (const suffix of ['-wal', '-shm']) rmSync(settings.database + suffix, { force: true })
  })
  return `Restored ${resolve(settings.database)} from ${file}.`
}
