import { cloudflare } from '@retro/server/cloudflare'
import Sqlite from 'libsql'
import { expect, onTestFinished, test, vi } from 'vitest'
import config from '../testing/boards.js'
import { namesOn, Player, padded, read } from './support.js'

const URL = 'http://board.invalid/'

/** A Durable Object in this process, whose statements fail while they match `storage.refuses`. */
function openHere() {
  const sqlite = new Sqlite(':memory:')
  function rowsOf(query, values) {
    if (storage.refuses?.test(query)) throw new Error('Exceeded allowed rows')
    if (query.includes(';')) return void sqlite.exec(query)
    return sqlite.prepare(query).all(values)
  }
  function exec(query, ...values) {
    const rows = rowsOf(query, values) ?? []
    // So many that each request's cost is noted.
    return { toArray: () => rows, rowsRead: 1000, rowsWritten: 0 }
  }
  const storage = { sql: { exec }, transactionSync: (work) => sqlite.transaction(work)(), refuses: undefined }
  const object = new (cloudflare(config).Boards)({ storage }, {})
  vi.stubGlobal('fetch', (url, init) => object.fetch(new Request(url, init)))
  for (const level of ['log', 'error']) vi.spyOn(console, level).mockImplementation(() => {})
  onTestFinished(() => {
    vi.useRealTimers().unstubAllGlobals().restoreAllMocks()
    sqlite.close()
  })
  return storage
}

test('when the plan’s rows are spent, what cannot be done is a 503, and what was done is answered', async () => {
  const storage = openHere()
  await new Player().submit(URL)
  storage.refuses = /^\s*(INSERT|UPDATE|DELETE|REPLACE)/
  expect(await namesOn(URL)).toEqual(['ADA'])
  expect((await new Player().submit(URL)).status).toBe(503)
  expect(await read(URL, 'health')).toMatchObject({ ok: false })
  storage.refuses = /./
  expect((await new Player().submit(URL)).status).toBe(503)
})

test('a large body waits for no timer, since every other request would wait with it', async () => {
  openHere()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  expect((await new Player().submit(URL, padded(200_000))).status).toBe(200)
})
