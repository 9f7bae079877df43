import { localBoard } from '../local/local-board.js'
import type { Boards, BoardTables, Outcome, Ranking } from '../local/tables.js'
import type { RankStore } from '../store.js'
import { MemoryRanking } from './memory-ranking.js'

function memoryTables(rules: string, drop: () => void): BoardTables {
  const rankings = new Map<string, Ranking>()
  /** By player, and then by id. */
  const receipts = new Map<string, Map<string, { span: number; outcome: Outcome }>>()
  let sequence = 0

  return {
    rules,
    nextSequence: () => ++sequence,
    periods: () => [...rankings.keys()],
    ranking: (period) => rankings.get(period),
    addRanking(period) {
      const ranking = new MemoryRanking()
      rankings.set(period, ranking)
      return ranking
    },
    dropRanking: (period) => rankings.delete(period),
    receipt: (player, id) => receipts.get(player)?.get(id)?.outcome,
    addReceipt(player, id, span, outcome) {
      receipts.set(player, (receipts.get(player) ?? new Map()).set(id, { span, outcome }))
    },
    releaseReceipts(player, span) {
      for (const receipt of receipts.get(player)?.values() ?? []) receipt.span = Math.min(receipt.span, span)
    },
    dropReceiptsBefore(oldest) {
      for (const [player, own] of receipts) {
        for (const [id, { span }] of own) if (span < oldest) own.delete(id)
        if (own.size === 0) receipts.delete(player)
      }
    },
    forget: (player) => receipts.delete(player),
    drop,
  }
}

/** A store for leaderboards that lasts as long as the program: for tests and trials. */
export function memoryRanks(): RankStore {
  const byName = new Map<string, BoardTables>()
  const boards: Boards = {
    find: (name) => byName.get(name),
    add(name, rules) {
      const tables = memoryTables(rules, () => byName.delete(name))
      byName.set(name, tables)
      return tables
    },
  }
  return { open: (settings) => localBoard(settings, async (_mode, work) => work(boards)) }
}
