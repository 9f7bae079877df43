// What an operator can do to the boards. Each works beside running servers, and returns what to print.
import { existsSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'
import type { RankedEntry } from '@retro/highscores/leaderboard'
import type { Log } from './log.js'
import type { Settings } from './settings.js'
import { openStore, type Store } from './store.js'
import { writeWhole } from './whole-file.js'

async function nameOf({ boards }: Store, player: string): Promise<string | undefined> {
  const entries = await Promise.all(boards.map((board) => board.get(player)))
  return entries.find(Boolean)?.name
}

export async function top({ boards }: Store, limit: number): Promise<string> {
  const row = ({ rank, player, name, score }: RankedEntry): string =>
    `${`${rank}`.padStart(5)}  ${player}  ${`${score}`.padStart(8)}  ${name}`
  const lines: string[] = []
  for (const board of boards) {
    for (const period of board.periods) {
      const { entries, total } = await board.top({ period, limit })
      lines.push(`${board.name}, ${period}: ${total} ranked`, ...entries.map(row))
    }
  }
  return lines.join('\n')
}

export async function remove(store: Store, player: string): Promise<string> {
  const name = await nameOf(store, player)
  await Promise.all(store.boards.map((board) => board.remove(player)))
  return name ? `Removed the scores of ${name}.` : `That id has no current score in ${store.database.place}.`
}

export async function ban(store: Store, player: string): Promise<string> {
  await store.bans.submit({ player, name: (await nameOf(store, player)) ?? '?', score: Date.now() })
  // The removal also stops any run that a server cleared just before the ban.
  return `Banned ${player}. ${await remove(store, player)}`
}

export async function unban({ bans }: Store, player: string): Promise<string> {
  if (!(await bans.get(player))) throw new Error(`${player} is not banned`)
  await bans.remove(player)
  return `${player} may send runs again.`
}

export async function listBans({ bans }: Store): Promise<string> {
  const { entries, total } = await bans.top({ limit: 1000 })
  const rows = entries.map(({ player, name, date }) => `${new Date(date).toISOString()}  ${player}  ${name}`)
  return [`${total} banned`, ...rows].join('\n')
}

export async function backUp({ database }: Store, file: string): Promise<string> {
  if (existsSync(file)) throw new Error(`${file} exists already`)
  await writeWhole(file, database.backUp)
  return `Backed up ${database.place} to ${file}.`
}

export async function restore(store: Store, file: string, mayReplace: boolean): Promise<string> {
  const { database, boards, bans } = store
  const pages = await Promise.all([...boards, bans].map((board) => board.top()))
  if (!mayReplace && pages.some(({ total }) => total > 0))
    throw new Error(`${database.place} is not empty: add --replace to lose what it holds`)
  await database.restore(file)
  return `Restored ${database.place} from ${file}.`
}

/** The SQLite file appears only once it holds the backup, or a server would start on an empty board. */
export async function restoreIntoNewFile(settings: Settings, file: string, log: Log): Promise<string> {
  await writeWhole(settings.database, async (draft) => {
    const { database } = await openStore({ ...settings, database: `${draft}.db` }, log)
    await database
      .restore(file)
      .then(() => database.backUp(draft))
      .finally(database.close)
    // SQLite would apply the log of a deleted database to the new one.
    for (const suffix of ['-wal', '-shm']) rmSync(settings.database + suffix, { force: true })
  })
  return `Restored ${resolve(settings.database)} from ${file}.`
}
