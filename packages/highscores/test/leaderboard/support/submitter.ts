// One of the processes in a kill test. Each of its callers adds 1 to a sum again and again, until it is confirmed.
import { setTimeout } from 'node:timers/promises'
import { Leaderboard } from '../../../src/leaderboard.js'

const { where, writer, options, callers, rounds, victim } = JSON.parse(process.argv[2])

async function openStore() {
  if (where.file) {
    const { openSqlite } = await import('./open-sqlite.js')
    return (await import('../../../src/sqlite.js')).sqliteRanks(openSqlite(where.file))
  }
  const { clients } = await import('../../support/redis-clients.js')
  const { client } = await Object.values(clients)[writer % 2](where.port)
  return (await import('../../../src/redis.js')).redisRanks(client)
}

const board = new Leaderboard({ ...options, store: await openStore(), timeout: 2000 })
const send = (message) => new Promise((resolve) => process.send(message, resolve))

async function play(player) {
  for (let round = 1; round <= rounds; round++) {
    const submit = (to) => board.submit({ player: to, name: 'P', score: 1, id: `${player} ${round}`, at: 0 })
    while (!(await Promise.all([player, 'team'].map(submit)).catch(() => false))) await setTimeout(20)
    await send({ player, round })
    if (player === `${victim}.0` && round === 5) process.kill(process.pid, 'SIGKILL')
  }
}

process.once('message', async () => {
  await Promise.all(Array.from({ length: callers }, (_, caller) => play(`${writer}.${caller}`)))
  process.exit()
})
await send('ready')
