import { setTimeout as pause } from 'node:timers/promises'
import { memory } from '@retro/highscores'
import { connect } from '@retro/highscores/client'
import Sqlite from 'libsql'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openApi } from '../src/api.js'
import { createLog } from '../src/log.js'
import { DEFAULTS } from '../src/settings.js'
import { Player, paddedRun } from '../testing/player.js'
import { breakWrites, scratch, serveHere } from './support.js'

const SIXTEEN_MINUTES = 16 * 3600

test('after a three-minute write outage, every queued run is ranked within two minutes', async () => {
  const database = scratch('board.db')
  const api = await openApi({ ...DEFAULTS, database, workers: 1 }, createLog({ write() {} }))
  onTestFinished(api.close)
  // Not through a socket, whose own timeouts would not follow the clock.
  const incoming = { socket: { remoteAddress: '192.0.2.1' }, headers: {}, complete: true }
  const statuses = new Set()
  let underWay = 0
  vi.stubGlobal('fetch', async (url, options) => {
    underWay++
    const reply = await api.routes.fetch(new Request(url, options), { incoming }).finally(() => underWay--)
    statuses.add(reply.status)
    return reply
  })
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals())
  async function pass(seconds) {
    for (let second = 0; second < seconds; second++) {
      vi.advanceTimersByTime(1000)
      do await pause(1)
      while (underWay > 0)
    }
  }

  const mend = breakWrites(database)
  const board = await connect({ url: 'http://board.invalid/api', board: 'heist', storage: memory() })
  onTestFinished(() => board.close())
  for (const ticks of [SIXTEEN_MINUTES, 100, 200]) {
    const data = paddedRun(board.player, ticks)
    expect((await board.submit({ name: 'ADA', score: data.scores[0], data })).status).toBe('queued')
  }
  // The player is impatient, and makes the game try again.
  for (let time = 0; time < 18; time++) await board.flush().then(() => pass(10))
  expect(board.pending).toBe(3)
  mend()
  await pass(120)
  expect([board.pending, ...statuses]).toEqual([0, 503, 200])
  expect((await board.top()).total).toBe(1)
})

test('health is 503 while writes are locked, or only small ones fit', async () => {
  const database = scratch('board.db')
  const { url } = await serveHere({ database })
  const health = async () => (await fetch(`${url}api/health`)).status
  const other = new Sqlite(database)
  onTestFinished(() => void other.close())
  expect(await health()).toBe(200)
  other.exec('BEGIN IMMEDIATE')
  expect(await health()).toBe(503)
  other.exec('ROLLBACK')
  expect(await health()).toBe(200)

  const mend = breakWrites(database, 'retro_data', 'length(NEW.json) > 100')
  const ada = new Player()
  expect([(await ada.submit(url, ada.run())).status, await health(), await health()]).toEqual([503, 503, 503])
  mend()
  expect(await health()).toBe(200)
})
