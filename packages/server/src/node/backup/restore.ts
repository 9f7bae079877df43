import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Operator } from '../../operator/operator.js'
import { copySqlite } from '../database/sqlite.js'
import { isMissing, type OperatorSettings, operate, operateHere, type Target } from '../operate.js'
import { kindOfFile, readPages } from './backup-file.js'
import { writeWhole } from './whole-file.js'

/** Resolves to a line on each board that only one side has. */
async function restorePages(call: Operator, file: string): Promise<string[]> {
  // The whole file is checked first, since on Cloudflare a page that is staged in vain still costs its rows.
  const inFile = new Set<string>()
  for await (const { board } of readPages(file)) inFile.add(board)
  const served = await call('names')
  const shared = served.filter((name) => inFile.has(name))
  // Both sides have the bans.
  if (shared.length < 2) throw new Error(`${file} has none of the boards of the boards file`)
  const id = randomUUID()
  try {
    for await (const { board, page } of readPages(file))
      if (shared.includes(board)) await call('stagePage', id, page)
    await call('swap', id, shared)
  } catch (error) {
    // If this fails too, the next restore replaces what is left.
    await call('unstage', shared).catch(() => {})
    throw error
  }
  return [
    ...[...inFile]
      .filter((name) => !shared.includes(name))
      .map((name) => `Left out ${name}, which the boards file lacks.`),
    ...served
      .filter((name) => !shared.includes(name))
      .map((name) => `Left ${name} as it was, since the backup lacks it.`),
  ]
}

async function restoreInto({ call, local }: Target, file: string): Promise<string[]> {
  const kind = await kindOfFile(file)
  if (kind === 'pages') return restorePages(call, file)
  if (local?.kind !== kind)
    throw new Error(`${file} goes back only into ${kind}: restore it there, and back that up`)
  await local.restoreCopy(file)
  return []
}

/** The SQLite file appears only once it holds the backup, or a server would start on an empty board. */
function restoreIntoNewFile(settings: OperatorSettings, file: string): Promise<string[]> {
  return writeWhole(settings.database, async (draft) => {
    const database = `${draft}.db`
    const notes = await operateHere({ ...settings, database }, (target) => restoreInto(target, file))
    copySqlite(database, draft)
    // SQLite would apply the log of a deleted database to the new one.
    for (const suffix of ['-wal', '-shm']) rmSync(settings.database + suffix, { force: true })
    return notes
  })
}

export async function restore(
  settings: OperatorSettings & { replace: boolean },
  file: string,
): Promise<string> {
  const report = (place: string, notes: string[]): string =>
    [`Restored ${place} from ${file}.`, ...notes].join('\n')
  if (isMissing(settings)) return report(resolve(settings.database), await restoreIntoNewFile(settings, file))
  return operate(settings, async (target) => {
    if (!settings.replace && !(await target.call('isEmpty')))
      throw new Error(`${target.place} is not empty: add --replace to lose what it holds`)
    return report(target.place, await restoreInto(target, file))
  })
}
