// Runs in Cloudflare's runtime, and counts the rows that each kind of call reads and writes.
import { type DurableRanks, type DurableStorage, durableRanks } from '@retro/highscores/durable-object'
import { Leaderboard } from '@retro/highscores/leaderboard'
import { fillBoard, roundsOf, type Score, withExtras } from './workload.js'

const PLAYERS = 10_000
const CALLS = 500

export type Costs = Record<string, Record<'read' | 'written', { mean: number; most: number }>>

const summaryOf = (counts: number[]): { mean: number; most: number } => ({
  mean: counts.reduce((sum, count) => sum + count) / counts.length,
  most: Math.max(...counts),
})

async function costsOn(store: DurableRanks): Promise<Costs> {
  const now = Date.now()
  const open = (): Leaderboard =>
    new Leaderboard({ name: 'main', store, periods: ['all', 'day'], tieBreak: 'lowest', now: () => now })
  const board = open()
  const nextRound = roundsOf(PLAYERS, CALLS, 'rows')
  const idsOf = (count: number): string[] =>
    roundsOf(PLAYERS, count, `${count}`)().map(({ player }) => player)
  /** As the handler does it. */
  async function submit(on: Leaderboard, score: Score): Promise<unknown> {
    const begun = await on.begin(score.player, { id: crypto.randomUUID() })
    return begun.status === 'new' && begun.submit({ ...withExtras(score), data: 'a replay' })
  }

  const calls: Record<string, [calls: number, call: (score: Score) => Promise<unknown>]> = {
    'A submit that is no better': [CALLS, (score) => submit(board, { ...score, score: -1 })],
    'A submit, of which half are better': [CALLS, (score) => submit(board, score)],
    'The same, as the object wakes': [CALLS, (score) => submit(open(), score)],
    'A better submit': [CALLS, (score) => submit(board, { ...score, score: score.score + 1e9 })],
    "A new player's submit": [CALLS, (score) => submit(board, { ...score, player: crypto.randomUUID() })],
    top: [1, () => board.top()],
    around: [CALLS, ({ player }) => board.around(player)],
    'among 20': [1, () => board.among(idsOf(20))],
    'among 1,000': [1, () => board.among(idsOf(1000))],
  }
  await fillBoard(board, PLAYERS, withExtras)
  const costs: Costs = {}
  for (const [name, [count, call]] of Object.entries(calls)) {
    const [read, written]: number[][] = [[], []]
    for (const score of nextRound().slice(0, count)) {
      const { rowsRead, rowsWritten } = store
      await call(score)
      read.push(store.rowsRead - rowsRead)
      written.push(store.rowsWritten - rowsWritten)
    }
    costs[name] = { read: summaryOf(read), written: summaryOf(written) }
  }
  return costs
}

export class Ranks {
  constructor(readonly ctx: { storage: DurableStorage }) {}

  async fetch(): Promise<Response> {
    return Response.json(await costsOn(durableRanks(this.ctx.storage)))
  }
}

export default {
  fetch: (request: Request, { RANKS }: { RANKS: { getByName(name: string): { fetch: typeof fetch } } }) =>
    RANKS.getByName('main').fetch(request),
}
