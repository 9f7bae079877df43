import type { ImportedScore } from '@retro/highscores'
import type { Recording } from '@retro/rules'
import type { FinishedRun, KeptRun } from '../play/index.js'
import type { RowData } from '../scores/index.js'
import type { NewList } from '../spelling/index.js'
import type { Settings } from '../storage/settings.js'
import { type Belongings, everyTable } from './belongings.js'

export const BACKUP_FORMAT = 'deadbolt-backup'
export const BACKUP_VERSION = 1

/** All that a player has, or any part of it: a shared list and an old export are read as one of these too. */
export interface Backup {
  /** By the name of each one's store. A row's replay is in its data. */
  tables: Record<string, readonly ImportedScore<RowData>[]>
  lists: readonly NewList[]
  /** The id of the list in use. */
  inUse?: string
  runs: readonly KeptRun[]
  /** So that an older backup does not bring one of them back. */
  finished: readonly FinishedRun[]
  /** The best run of the day's heist. */
  daily?: Recording
  /** The UTC days on which the daily heist was played. */
  days: readonly number[]
  /** Those that the player has changed. */
  settings: Partial<Settings>
}

export const NOTHING: Backup = { tables: {}, lists: [], runs: [], finished: [], days: [], settings: {} }

export function backupText(backup: Partial<Backup>): string {
  return JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, ...backup })
}

/** A list by itself, to give to a class. */
export function listFile(list: NewList): string {
  return backupText({ lists: [list] })
}

/** It is not whole if a table's store is failing, as that may hold rows that could not be read. */
export async function makeBackup(belongings: Belongings): Promise<{ backup: Backup; isWhole: boolean }> {
  const { shelf, savedRuns, daily, settings } = belongings
  const tables = await everyTable(belongings)
  await Promise.all(tables.map((table) => table.refresh()))
  const backup = {
    tables: Object.fromEntries(tables.map(({ id, played }) => [id, played])),
    lists: shelf.lists,
    inUse: shelf.inUse?.id,
    runs: await savedRuns.review(),
    finished: await savedRuns.finished(),
    daily: daily.best,
    days: daily.days,
    settings: settings.changed,
  }
  return { backup, isWhole: tables.every(({ canSave }) => canSave) }
}
