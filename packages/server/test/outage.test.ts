import { setTimeout as pause } from 'node:timers/promises'
import { memory } from '@retro/highscores'
import { connect } from '@retro/highscores/client'
import Sqlite from 'libsql'
import { expect, onTestFinished, test, vi } from 'vitest'
import { loadConfig } from '../src/node/load-config.js'
import { createLog } from '../src/node/log.js'
import { openNodeApi } from '../src/node/node-api.js'
import { settingsOf } from '../src/node/settings.js'
import { BOARDS, breakWrites, Player, padded, scratch, serveHere } from './support.js'

test('after a three-minute write outage, every queued run is ranked within two minutes', async () => {
  const database = scratch('board.db')
  const api = await openNodeApi(
    BOARDS,
    await loadConfig(BOARDS),
    settingsOf(BOARDS, { database }),
    createLog({ write() {} }),
  )
  onTestFinished(api.close)
  // Not through a socket, whose own timeouts would not follow the clock.
  const statuses = new Set()
  let underWay = 0
  vi.stubGlobal('fetch', async (url, options) => {
    underWay++
    // A long body is made to wait for some ms.
    const stepping = setInterval(() => vi.advanceTimersByTime(10), 1)
    const reply = await api.answer(new Request(url, options), '192.0.2.1').finally(() => underWay--)
    clearInterval(stepping)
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
  const board = await connect({ url: 'http://board.invalid/api', board: 'main', storage: memory() })
  onTestFinished(() => board.close())
  for (const bytes of [57_600, 100, 200])
    expect((await board.submit({ name: 'ADA', score: bytes, ...padded(bytes) })).status).toBe('queued')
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
  expect([(await ada.submit(url, padded(200))).status, await health(), await health()]).toEqual([
    503, 503, 503,
  ])
  mend()
  expect(await health()).toBe(200)
})
