import { localStore } from '../local/local-store.js'
import { type Boards, type BoardTables, newState, type Ranking, type Receipt } from '../local/tables.js'
import type { RankStore } from '../store.js'
import { entriesAfter } from './entries-after.js'
import { MemoryRanking } from './memory-ranking.js'

interface NamedBoard {
  name: string
  tables: BoardTables
}

function memoryTables(drop: () => void): BoardTables {
  const rankings = new Map<string, Ranking>()
  /** By player, and then by id. */
  const receipts = new Map<string, Map<string, Receipt & { span: number }>>()
  const marks = new Map<string, { span: number; text: string }>()
  const state = newState()
  let sequence = 0

  return {
    state,
    setState: (changes) => Object.assign(state, changes),
    nextSequence: () => ++sequence,
    lastSequence: () => sequence,
    raiseSequence(least) {
      sequence = Math.max(sequence, least)
    },
    rankings: () => rankings,
    ranking: (period) => rankings.get(period),
    addRanking(period) {
      const ranking = new MemoryRanking()
      rankings.set(period, ranking)
      return ranking
    },
    dropRanking: (period) => rankings.delete(period),
    receipt: (player, id) => receipts.get(player)?.get(id),
    receiptsAfter: (after) =>
      entriesAfter(receipts, after).flatMap(([player, own]) =>
        [...own.values()].map((receipt) => ({ player, ...receipt })),
      ),
    addReceipt(player, span, receipt) {
      receipts.set(player, (receipts.get(player) ?? new Map()).set(receipt.id, { ...receipt, span }))
    },
    releaseReceipts(player, span) {
      for (const receipt of receipts.get(player)?.values() ?? []) receipt.span = Math.min(receipt.span, span)
    },
    mark: (digest) => marks.get(digest)?.text,
    marksAfter: (after, limit) =>
      entriesAfter(marks, after)
        .slice(0, limit)
        .map(([digest, mark]) => ({ digest, ...mark })),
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
  const byName = new Map<string, NamedBoard>()
  const boards: Boards = {
    find: (name) => byName.get(name)?.tables,
    add(name) {
      const board: NamedBoard = { name, tables: memoryTables(() => byName.delete(board.name)) }
      byName.set(name, board)
      return board.tables
    },
    rename(name, newName) {
      const board = byName.get(name)
      byName.delete(name)
      if (board) byName.set(newName, Object.assign(board, { name: newName }))
    },
  }
  return localStore(async (_mode, work) => work(boards))
}
