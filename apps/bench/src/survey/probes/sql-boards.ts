import type * as durableObject from '@retro/highscores/durable-object'
import type * as redis from '@retro/highscores/redis'
import type * as sqlite from '@retro/highscores/sqlite'
import Database from 'libsql'
import { grows, type Probe, type Retro, same } from '../probe.js'
import { boardProbes, fullBoard, USUAL_PLAYERS } from './boards.js'

type Modules = Retro & typeof durableObject & typeof redis & typeof sqlite

/** Stands in for a Durable Object's storage, so that the store's own work can be timed in Node. */
function durableStorage(database: Database.Database): durableObject.DurableStorage {
  return {
    sql: {
      exec(query, ...values) {
        const isScript = query.includes(';')
        if (isScript) database.exec(query)
        const rows = isScript ? [] : database.prepare(query).all(values)
        return { toArray: () => rows, rowsRead: 0, rowsWritten: 0 }
      },
    },
    transactionSync: (work) => database.transaction(work)(),
  }
}

/** The stores that keep boards in SQL, and their backups. `newFile` names a file that does not exist. */
export function sqlBoardProbes(retro: Modules, newFile: () => string): Probe[] {
  const open = (file: string): Database.Database => new Database(file)
  async function fullFile(players: number): Promise<string> {
    const file = newFile()
    await fullBoard(retro, retro.sqliteRanks(open(file)), players)
    return file
  }
  return [
    ...boardProbes(retro, 'SQLite', retro.sqliteRanks(open(newFile()))),
    ...boardProbes(retro, "a Durable Object's tables", retro.durableRanks(durableStorage(open(':memory:')))),
    grows('sqliteSnapshot: a page', 50, async (players) => {
      const snapshot = retro.sqliteSnapshot(open(await fullFile(players)))
      return () => retro.readBoard(snapshot, `${players}`)
    }),
    grows('restoreSqliteRanks', USUAL_PLAYERS, async (players) => {
      const database = open(':memory:')
      database.prepare('ATTACH ? AS backup').run(await fullFile(players))
      return () => retro.restoreSqliteRanks(database)
    }),
    same('redisKeyPrefix', 100, (count) => () => retro.redisKeyPrefix(`board ${count}`)),
  ]
}
