// A whole leaderboard in one Worker: its client calls its handler through the network.
import { connect } from '../../src/client.js'
import { memory } from '../../src/index.js'
import { Leaderboard, memoryRanks } from '../../src/leaderboard.js'
import { leaderboardHandler } from '../../src/server.js'

const board = new Leaderboard({
  name: 'main',
  store: memoryRanks(),
  periods: ['all', 'day'],
  tieBreak: 'lowest',
  timeZone: 'Asia/Kathmandu',
  dayStartsAt: 4,
  now: () => Date.parse('2027-01-01T12:00Z'),
})
const handle = leaderboardHandler({
  boards: [board],
  accept: (claim) => claim,
  origins: ['https://rocks.example'],
  allowRemove: true,
})

async function play(url) {
  const open = () => connect({ url, board: 'main', storage: memory() })
  const [ada, bo] = [await open(), await open()]
  await ada.submit({ name: 'ADA', score: 5, tieBreak: 9 })
  const result = await bo.submit({ name: 'BO', score: 5, tieBreak: 8, details: { ship: 'wasp' } })
  await bo.rename('Zoë 👾')
  await ada.remove()
  return { result, page: await ada.top({ period: 'day' }) }
}

export default {
  async fetch(request) {
    const { origin, pathname } = new URL(request.url)
    return pathname === '/play' ? Response.json(await play(`${origin}/api`)) : handle(request)
  },
}
