// What an operator can do to the boards. Each works beside running servers, and takes and gives only JSON.
import { checkChoice } from '@retro/core'
import type { Period, RankedEntry } from '@retro/highscores/leaderboard'
import { nameOf, type Store } from '../store.js'

/** Which of a player's rows to remove. */
export interface Scope {
  board?: string
  period?: Period
}

async function top({ boards }: Store, limit: number): Promise<string> {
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

async function remove(store: Store, player: string, { board, period }: Scope): Promise<string> {
  let { boards } = store
  if (board !== undefined) {
    checkChoice(
      '--board',
      board,
      boards.map(({ name }) => name),
    )
    boards = boards.filter(({ name }) => name === board)
  }
  if (period !== undefined) {
    checkChoice('--period', period, [...new Set(boards.flatMap(({ periods }) => periods))])
    boards = boards.filter(({ periods }) => periods.includes(period))
  }
  const name = await nameOf(boards, player, period)
  await Promise.all(boards.map((each) => (period ? each.remove(player, { period }) : each.remove(player))))
  return name ? `Removed the scores of ${name}.` : `That id has no current score in ${store.place}.`
}

async function ban(store: Store, player: string): Promise<string> {
  await store.bans.submit({ player, name: (await nameOf(store.boards, player)) ?? '?', score: Date.now() })
  // The removal also stops any run that a server cleared just before the ban.
  return `Banned ${player}. ${await remove(store, player, {})}`
}

async function unban({ bans }: Store, player: string): Promise<string> {
  if (!(await bans.get(player))) throw new Error(`${player} is not banned`)
  await bans.remove(player)
  return `${player} may send runs again.`
}

async function bans(store: Store): Promise<string> {
  const { entries, total } = await store.bans.top({ limit: 1000 })
  const rows = entries.map(({ player, name, date }) => `${new Date(date).toISOString()}  ${player}  ${name}`)
  return [`${total} banned`, ...rows].join('\n')
}

export const COMMANDS = { top, remove, ban, unban, bans }
