import type { Leaderboard, RankStore } from '@retro/highscores/leaderboard'
import { grows, listOf, type Probe, type Retro, same } from '../probe.js'

export const USUAL_PLAYERS = 2000

/** Few different scores, so that most players tie. */
export async function fullBoard(retro: Retro, store: RankStore, players: number): Promise<Leaderboard> {
  const board = new retro.Leaderboard({
    name: `${players}`,
    store,
    ties: 'shared',
    periods: ['all', 'week'],
    timeZone: 'Europe/Lisbon',
    timeout: 60_000,
  })
  await Promise.all(
    listOf(players, (index) => board.submit({ player: `p${index}`, name: 'ADA', score: index % 50 })),
  )
  return board
}

/** A leaderboard on one kind of store. Its calls should cost the same however many players it has. */
export function boardProbes(retro: Retro, name: string, store: RankStore): Probe[] {
  const boards = new Map<number, Promise<Leaderboard>>()
  const boardOf = (players: number): Promise<Leaderboard> => {
    if (!boards.has(players)) boards.set(players, fullBoard(retro, store, players))
    return boards.get(players) as Promise<Leaderboard>
  }
  const calling = (call: string, work: (board: Leaderboard, players: number) => unknown): Probe =>
    same(`Leaderboard on ${name}: ${call}`, USUAL_PLAYERS, async (players) => {
      const board = await boardOf(players)
      return () => work(board, players)
    })
  const friends = listOf(20, (friend) => `p${friend}`)
  return [
    calling('top', (board) => board.top()),
    calling('the last page', (board, players) => board.top({ offset: players - 10 })),
    calling('around the last player', (board) => board.around('p0')),
    calling('among twenty friends', (board) => board.among(friends)),
    calling('get and rankOf', (board) => Promise.all([board.get('p0'), board.rankOf(1)])),
    calling('submit, rename and remove', async (board) => {
      await board.submit({ player: 'new', name: 'BO', score: 1, id: 'run' })
      await board.rename('new', 'CY')
      await board.remove('new')
    }),
    grows(`Leaderboard on ${name}: read, stage and swap`, 200, async (players) => {
      const { name: board } = await boardOf(players)
      return async () => {
        const id = `${Math.random()}`
        let cursor: string | undefined
        do {
          const read = await retro.readBoard(store, board, cursor)
          await retro.stageBoard(store, id, read.page)
          cursor = read.cursor
        } while (cursor)
        await retro.swapBoards(store, id, [board])
        await retro.unstageBoards(store, [board])
      }
    }),
    grows(`Leaderboard on ${name}: a long page`, 100, async (limit) => {
      const board = await boardOf(USUAL_PLAYERS)
      return () => board.top({ limit, offset: 500 })
    }),
  ]
}

export const calendarProbes = ({ periodAt, streak }: Retro): Probe[] => [
  same(
    'periodAt, in a later year',
    50,
    (years) => () =>
      periodAt('week', { at: years * 31_557_600_000, timeZone: 'Europe/Lisbon', dayStartsAt: 4 }),
  ),
  grows('streak', 365, (count) => {
    const days = listOf(count, (day) => (day * 7) % count)
    return () => streak(days, count)
  }),
]

/** The client, and the handler at `url`, whose boards are named for how many players they have. */
export function httpProbes({ connect, memory }: Retro, url: string): Probe[] {
  const online = (players: number): ReturnType<typeof connect> =>
    connect({ url, board: `${players}`, storage: memory() })
  return [
    same('HTTP: submit, and read the rows around', USUAL_PLAYERS, async (players) => {
      const board = await online(players)
      return async () => {
        const { status } = await board.submit({ name: 'BO', score: 1 })
        if (status !== 'ranked') throw new Error(`the score is ${status}`)
        return board.around()
      }
    }),
    grows('HTTP: a long page', 100, async (limit) => {
      const board = await online(USUAL_PLAYERS)
      return () => board.top({ limit })
    }),
    grows('HTTP: many friends', 100, async (count) => {
      const board = await online(USUAL_PLAYERS)
      const friends = listOf(count, (friend) => `p${friend}`)
      return () => board.among(friends)
    }),
    grows('HTTP: many scores at once', 10, async (scores) => {
      const board = await online(USUAL_PLAYERS)
      return () => Promise.all(listOf(scores, (score) => board.submit({ name: 'BO', score })))
    }),
    grows('HTTP: the size of data', 6000, async (letters) => {
      const board = await online(USUAL_PLAYERS)
      let score = 100
      return () => board.submit({ name: 'BO', score: score++, data: 'e'.repeat(letters) })
    }),
  ]
}
