import {
  type BoardSettings,
  type BoardStore,
  type Expiry,
  otherRules,
  type Placing,
  type RankedRow,
  type RowPage,
  rankRun,
  type Submission,
} from '../store.js'
import { type Boards, type BoardTables, byPosition, type Ranking, type Row, type Transact } from './tables.js'

const rankingsOf = (tables: BoardTables): Ranking[] =>
  tables.periods().flatMap((period) => tables.ranking(period) ?? [])

function rename(tables: BoardTables, player: string, name: string): void {
  for (const ranking of rankingsOf(tables)) ranking.rename(player, name)
}

function remove(tables: BoardTables, player: string): void {
  for (const ranking of rankingsOf(tables)) {
    const row = ranking.find(player)
    if (row) ranking.delete(row)
  }
  tables.forget(player)
}

function expire(tables: BoardTables, { oldest, span }: Expiry): void {
  for (const period of tables.periods()) {
    const [kind, number] = period.split(':')
    if (kind in oldest && Number(number) < oldest[kind]) tables.dropRanking(period)
  }
  tables.dropReceiptsBefore(span)
}

/** A board whose tables are in this process. Redis has the same rules in Lua, to run them where its data is. */
export function localBoard(settings: BoardSettings, transact: Transact): BoardStore {
  const { keep, sharesTies } = settings

  function open(boards: Boards): BoardTables | undefined {
    const tables = boards.find(settings.name)
    if (tables && tables.rules !== settings.rules) throw otherRules(tables.rules, settings)
    return tables
  }

  const read = <Result>(period: string, work: (ranking: Ranking) => Result): Promise<Result | undefined> =>
    transact('read', (boards) => {
      const ranking = open(boards)?.ranking(period)
      return ranking && work(ranking)
    })

  const list = async (period: string, work: (ranking: Ranking) => RankedRow[]): Promise<RowPage> =>
    (await read(period, (ranking) => ({ rows: work(ranking), total: ranking.total() }))) ?? {
      rows: [],
      total: 0,
    }

  const change = (work: (tables: BoardTables) => void): Promise<void> =>
    transact('write', (boards) => {
      const tables = open(boards)
      if (tables) work(tables)
    })

  const rankOf = (ranking: Ranking, key: number, sequence: number): number =>
    ranking.countAhead({ key, sequence: sharesTies ? 0 : sequence }) + 1

  const ranked = (ranking: Ranking, row: Row): RankedRow => ({
    ...row,
    rank: rankOf(ranking, row.key, row.sequence),
  })

  function run(ranking: Ranking, offset: number, rows: Row[]): RankedRow[] {
    const firstRank = sharesTies && rows.length > 0 ? rankOf(ranking, rows[0].key, 0) : offset + 1
    return rankRun(rows, offset, firstRank, sharesTies)
  }

  function placing(period: string, ranking: Ranking, { key, sequence }: Row, improved: boolean): Placing {
    return { period, rank: rankOf(ranking, key, sequence), key, total: ranking.total(), improved }
  }

  function recall(tables: BoardTables | undefined, player: string, id: string): Placing[] | null {
    const outcome = tables?.receipt(player, id)
    if (!tables || !outcome) return null
    return Object.entries(outcome).flatMap(([period, improved]) => {
      const ranking = tables.ranking(period)
      const row = ranking?.find(player)
      return ranking && row ? placing(period, ranking, row, improved) : []
    })
  }

  function keyAfter(old: Row | undefined, key: number): number {
    if (!old || keep === 'latest') return key
    return keep === 'sum' ? old.key + key : Math.min(old.key, key)
  }

  function submit(tables: BoardTables, submission: Submission): Placing[] | 'overflow' {
    const { player, name, date, data, periods, receipt } = submission
    const repeat = receipt && recall(tables, player, receipt.id)
    if (repeat) return repeat

    const steps = periods.map((period) => {
      const ranking = tables.ranking(period)
      const old = ranking?.find(player)
      return { period, ranking, old, key: keyAfter(old, submission.key) }
    })
    if (steps.some(({ key }) => !Number.isFinite(key))) return 'overflow'

    // All of a player's rows have one name, so any one of them tells whether it is new.
    if (!steps.some(({ old }) => old?.name === name)) rename(tables, player, name)

    let sequence: number | undefined
    const placings = steps.map(({ period, ranking = tables.addRanking(period), old, key }) => {
      if (key === old?.key) return placing(period, ranking, old, false)
      sequence ??= tables.nextSequence()
      const row = { key, sequence, player, name, date }
      if (old) ranking.delete(old)
      ranking.insert(row, data)
      return placing(period, ranking, row, !old || key < old.key)
    })
    if (receipt) {
      const outcome = Object.fromEntries(placings.map(({ period, improved }) => [period, improved]))
      if (receipt.heldUntil > receipt.span) tables.releaseReceipts(player, receipt.span)
      tables.addReceipt(player, receipt.id, receipt.heldUntil, outcome)
    }
    return placings
  }

  return {
    submit: (submission) =>
      transact('write', (boards) =>
        submit(open(boards) ?? boards.add(settings.name, settings.rules), submission),
      ),
    recall: (player, id) => transact('read', (boards) => recall(open(boards), player, id)),
    top: (period, offset, limit) =>
      list(period, (ranking) => run(ranking, offset, ranking.slice(offset, limit))),
    around: (period, player, distance) =>
      list(period, (ranking) => {
        const row = ranking.find(player)
        if (!row) return []
        const ahead = ranking.countAhead(row)
        const back = Math.min(ahead, distance)
        return run(ranking, ahead - back, ranking.sliceNear(row, back, back + 1 + distance))
      }),
    among: (period, players) =>
      list(period, (ranking) =>
        players
          .flatMap((player) => ranking.find(player) ?? [])
          .sort(byPosition)
          .map((row) => ranked(ranking, row)),
      ),
    get: async (period, player) =>
      (await read(period, (ranking) => {
        const row = ranking.find(player)
        return row && { row: ranked(ranking, row), data: ranking.dataOf(player) }
      })) ?? null,
    rankOf: async (period, key) =>
      (await read(period, (ranking) => rankOf(ranking, key, Number.MAX_SAFE_INTEGER))) ?? 1,
    rename: (player, name) => change((tables) => rename(tables, player, name)),
    remove: (player) => change((tables) => remove(tables, player)),
    expire: (expiry) => change((tables) => expire(tables, expiry)),
    clear: () => change((tables) => tables.drop()),
  }
}
