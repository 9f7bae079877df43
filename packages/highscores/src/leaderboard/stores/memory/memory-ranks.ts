import { localStore } from '../local/local-store.js'
import type { BoardState, Boards, BoardTables, Ranking, Receipt } from '../local/tables.js'
import type { RankStore } from '../store.js'
import { MemoryRanking } from './memory-ranking.js'

function memoryTables(drop: () => void): BoardTables {
  const rankings = new Map<string, Ranking>()
  /** By player, and then by id. */
  const receipts = new Map<string, Map<string, Receipt & { span: number }>>()
  const marks = new Map<string, { span: number; text: string }>()
  const state: BoardState = { rules: '', season: '', history: undefined, days: [] }
  let sequence = 0

  return {
    state,
    setState: (changes) => Object.assign(state, changes),
    nextSequence: () => ++sequence,
    rankings: () => rankings,
    ranking: (period) => rankings.get(period),
    addRanking(period) {
      const ranking = new MemoryRanking()
      rankings.set(period, ranking)
      return ranking
    },
    dropRanking: (period) => rankings.delete(period),
    receipt: (player, id) => receipts.get(player)?.get(id),
    addReceipt(player, span, receipt) {
      receipts.set(player, (receipts.get(player) ?? new Map()).set(receipt.id, { ...receipt, span }))
    },
    releaseReceipts(player, span) {
      for (const receipt of receipts.get(player)?.values() ?? []) receipt.span = Math.min(receipt.span, span)
    },
    mark: (digest) => marks.get(digest)?.text,
    setMark: (digest, span, text) => marks.set(digest, { span, text }),
    dropSpansBefore(oldest) {
      for (const [digest, { span }] of marks) if (span < oldest) marks.delete(digest)
      for (const [player, own] of receipts) {
        for (const [id, { span }] of own) if (span < oldest) own.delete(id)
        if (own.size === 0) receipts.delete(player)
      }
    },
    forget(player) {
      const own = [...(receipts.get(player)?.values() ?? [])]
      receipts.delete(player)
      return own
    },
    drop,
  }
}

/** A store for leaderboards that lasts as long as the program: for tests and trials. */
export function memoryRanks(): RankStore {
  const byName = new Map<string, BoardTables>()
  const boards: Boards = {
    find: (name) => byName.get(name),
    add(name) {
      const tables = memoryTables(() => byName.delete(name))
      byName.set(name, tables)
      return tables
    },
  }
  return localStore(async (_mode, work) => work(boards))
}
