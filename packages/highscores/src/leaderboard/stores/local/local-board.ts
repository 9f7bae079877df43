import { byPosition, LAST_SEQUENCE } from '../position.js'
import {
  type BoardSettings,
  type BoardStore,
  DEFAULT_HISTORY,
  type RankedRow,
  type RowPage,
  type Today,
} from '../store.js'
import { OpenBoard } from './open-board.js'
import { Places } from './places.js'
import type { Ranking, Transact } from './tables.js'

type Reading<Result> = (ranking: Ranking, places: Places) => Result

/** A board whose tables are in this process. Redis has the same rules in Lua, to run them where its data is. */
export function localBoard(settings: BoardSettings, today: Today, transact: Transact): BoardStore {
  const ifFound = <Result>(
    mode: 'read' | 'write',
    work: (board: OpenBoard) => Result,
  ): Promise<Result | undefined> =>
    transact(
      mode,
      (boards) => {
        const tables = boards.find(settings.name)
        return tables && work(new OpenBoard(tables, settings, today))
      },
      settings.timeout,
    )

  const change = <Result>(work: (board: OpenBoard) => Result): Promise<Result> =>
    transact(
      'write',
      (boards) =>
        work(new OpenBoard(boards.find(settings.name) ?? boards.add(settings.name), settings, today)),
      settings.timeout,
    )

  const read = <Result>(period: string, work: Reading<Result>): Promise<Result | undefined> =>
    ifFound('read', (board) => {
      const ranking = board.ranking(period)
      return ranking && work(ranking, new Places(ranking, settings.sharesTies))
    })

  const list = async (period: string, work: Reading<RankedRow[]>): Promise<RowPage> =>
    (await read(period, (ranking, places) => ({ rows: work(ranking, places), total: ranking.total() }))) ?? {
      rows: [],
      total: 0,
    }

  // The store's clock is the machine's, which all of its processes share. It is read before any wait for a lock.
  return {
    async begin(player, id, age) {
      const made = Date.now() - age
      return (await ifFound('read', (board) => board.begin(player, id, made))) ?? 0
    },
    rename(player, name) {
      const time = Date.now()
      return change((board) => board.rename(player, name, time))
    },
    remove(player) {
      const time = Date.now()
      return change((board) => board.remove(player, time))
    },
    removeRow: (period, player) => ifFound('write', (board) => board.removeRow(period, player)),
    submit: (submission) => change((board) => board.submit(submission)),
    top: (period, offset, limit) =>
      list(period, (ranking, places) => places.run(offset, ranking.slice(offset, limit))),
    around: (period, player, distance) =>
      list(period, (ranking, places) => {
        const row = ranking.find(player)
        if (!row) return []
        const ahead = ranking.countAhead(row)
        const back = Math.min(ahead, distance)
        return places.run(ahead - back, ranking.sliceNear(row, back, back + 1 + distance))
      }),
    among: (period, players) =>
      list(period, (ranking, places) =>
        players
          .flatMap((player) => ranking.find(player) ?? [])
          .sort(byPosition)
          .map((row) => places.ranked(row)),
      ),
    get: async (period, player) =>
      (await read(period, (ranking, places) => {
        const row = ranking.find(player)
        return row && { ...places.ranked(row), data: ranking.dataOf(player) }
      })) ?? null,
    rankOf: async (period, merit) =>
      (await read(period, (_, places) => places.rankOf(merit, LAST_SEQUENCE))) ?? 1,
    expire: async () => (await ifFound('write', (board) => board.expire())) ?? DEFAULT_HISTORY,
    clear: () => ifFound('write', (board) => board.clear()),
  }
}
