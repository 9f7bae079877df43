import { cloudflare } from '@retro/server/cloudflare'
import Sqlite from 'libsql'
import { expect, onTestFinished, test, vi } from 'vitest'
import config from '../testing/boards.js'
import { namesOn, Player, padded, read } from './support.js'

const URL = 'http://board.invalid/'

const TOKEN = 'token'
const WRITE = /^\s*(INSERT|UPDATE|DELETE|REPLACE)/

/** A Durable Object in this process, whose statements fail while they pass the test `storage.refuses`. */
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
  const object = new (cloudflare(config).Boards)({ storage }, { RETRO_TOKEN: TOKEN })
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
  storage.refuses = WRITE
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

test('an address whose writes have spent its rows can still read, until its reads have spent some more', async () => {
  openHere()
  const ada = new Player()
  let reply = await ada.submit(URL)
  while (reply.status === 200) reply = await ada.submit(URL)
  expect(reply).toMatchObject({ status: 429, error: expect.stringMatching('today') })
  expect(await namesOn(URL)).toEqual(['ADA'])
  do reply = await ada.post(URL, 'top', {})
  while (reply.status === 200)
  expect(reply.error).toMatch('today')
})

test('a restore that runs out of rows, at any write, leaves the boards as they were, and can be made again', async () => {
  async function call(name, ...args) {
    const request = { headers: { authorization: `Bearer ${TOKEN}` }, body: JSON.stringify({ name, args }) }
    const { result, error } = await (await fetch(`${URL}api/operate`, { method: 'POST', ...request })).json()
    if (error) throw new Error(error)
    return result
  }
  const boards = ['main', 'jam']
  const pages = () => Promise.all(boards.map(async (board) => (await call('readPage', board)).page))
  async function restore(id, backup) {
    for (const page of backup) await call('stagePage', id, page)
    await call('swap', id, boards)
  }
  const storage = openHere()
  for (const board of boards) await new Player('ADA', board).submit(URL)
  const backup = await pages()
  for (const board of boards) await new Player('BO', board).submit(URL)
  const before = await pages()

  let allowed = 0
  for (; ; allowed++) {
    let left = allowed
    storage.refuses = { test: (query) => WRITE.test(query) && left-- <= 0 }
    const failure = await restore(`try ${allowed}`, backup).catch((error) => error)
    if (!failure) break
    expect([failure.message, await pages()]).toEqual([expect.stringMatching('Exceeded'), before])
  }
  expect(allowed).toBeGreaterThan(20)
  expect(await pages()).toEqual(backup)
})
