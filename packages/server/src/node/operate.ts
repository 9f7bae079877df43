import { existsSync } from 'node:fs'
import { type Operator, operatorOf } from '../operator/operator.js'
import type { Store } from '../store.js'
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

/** The boards that a command works on. */
export interface Target {
  place: string
  call: Operator
  /** Unless they are on Cloudflare. */
  local?: Store & Database
}

export const isMissing = ({ url, redisUrl, database }: OperatorSettings): boolean =>
  !url && !redisUrl && !existsSync(database)

/** Makes the SQLite file if it is missing. */
export async function operateHere<Result>(
  settings: OperatorSettings,
  work: (target: Target) => Promise<Result>,
): Promise<Result> {
  const local = await openStore(await loadConfig(settings.boardsFile), settings, createLog(settings.log))
  return work({ place: local.place, call: operatorOf(local), local }).finally(local.close)
}

export async function operate(
  settings: OperatorSettings,
  work: (target: Target) => Promise<string>,
): Promise<string> {
  const { url, token, database } = settings
  if (url) return work({ place: url, call: remoteOperator(url, token) })
  // Or a slip would ban from, or back up, a new and empty board, and seem to have worked.
  if (isMissing(settings))
    throw new Error(`there is no board at ${database}: give the server's --database, REDIS_URL or --url`)
  return operateHere(settings, work)
}
