import { Leaderboard, memoryRanks } from '@retro/highscores/leaderboard'
import { leaderboardHandler, Refusal } from '@retro/highscores/server'
import { timeOnBoard } from '@retro/rules'
import { Online } from '../../src/online/online.js'
import { Cabinet, profile } from '../cabinet.js'

export const NOON = Date.UTC(2027, 2, 10, 12)

/** The game's two boards. They take any run that is in time, and any name but RUDE. */
export function boardServer() {
  const store = memoryRanks()
  const daily = new Leaderboard({ name: 'daily', store, periods: ['day'] })
  const heist = new Leaderboard({ name: 'heist', store, periods: ['all', 'week'] })
  const server = { daily, heist }
  server.handle = leaderboardHandler({
    boards: [daily, heist],
    shareData: true,
    allowRemove: true,
    accept(claim) {
      try {
        return { ...claim, at: timeOnBoard(claim.board, claim.data.seed, server.now ?? Date.now()) }
      } catch ({ message }) {
        throw new Refusal(message)
      }
    },
    acceptName({ name }) {
      if (server.isBusy) throw new Refusal('Too many runs this hour.', { status: 429 })
      if (name === 'RUDE') throw new Refusal('Not that name.')
    },
  })
  return server
}

export async function open(home = profile()) {
  const cabinet = await Cabinet.open(home, 'online', 'heist')
  cabinet.app.services.online = await Online.open('https://example.test/api', home)
  return cabinet
}

export async function enterName(cabinet, name) {
  await cabinet.type(name)
  await cabinet.press('start')
}

/** Stops at what follows the table's name. */
export async function end(cabinet) {
  await cabinet.finish()
  for (await cabinet.settle(); cabinet.screenName === 'name'; ) await enterName(cabinet, 'ADA')
}
