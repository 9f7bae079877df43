import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { Leaderboard, memoryRanks } from '../../src/leaderboard.js'
import { restoreSqliteRanks, sqliteRanks, sqliteSnapshot } from '../../src/sqlite.js'
import { expectFixture, expectLongFixture } from '../leaderboard/support/format-1.js'
import { killTest } from '../leaderboard/support/kill-test.js'
import { move, pagesOf, restore } from '../leaderboard/support/move.js'
import { swappingSuite } from '../leaderboard/support/moving-suite.js'
import { openSqlite } from '../leaderboard/support/open-sqlite.js'
import { startSubmit } from '../leaderboard/support/start-submit.js'
import { storeSuite } from '../leaderboard/support/store-suite.js'

const DAY = 86_400_000
const ada = { player: 'ada', name: 'ADA', score: 1 }

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.sql`, import.meta.url), 'utf8')

function newFile() {
  const folder = mkdtempSync(join(tmpdir(), 'highscores-sqlite-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return join(folder, 'ranks.db')
}

function setUp(options = {}, file = newFile()) {
  const database = openSqlite(file)
  onTestFinished(() => database.close())
  const store = sqliteRanks(database)
  const board = new Leaderboard({ name: 'main', store, timeout: 60_000, ...options })
  return { file, database, store, board, query: (sql) => database.prepare(sql).all() }
}

const dump = (query) =>
  query("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'retro_format'").flatMap(
    ({ name }) => query(`SELECT * FROM ${name}`),
  )

describe('the suite', () => {
  storeSuite(() => setUp().store)
  swappingSuite(() => setUp().store)
})

test("turns on WAL with full sync, and leaves the caller's tables and settings alone", async () => {
  const { database, board, query } = setUp()
  database.exec(
    'PRAGMA synchronous = OFF; PRAGMA user_version = 7; PRAGMA busy_timeout = 123; CREATE TABLE own (a)',
  )
  await board.submit(ada)
  await board.clear()
  const pragmas = ['journal_mode', 'synchronous', 'user_version', 'busy_timeout']
  expect(pragmas.map((name) => Object.values(query(`PRAGMA ${name}`)[0])[0])).toEqual(['wal', 2, 7, 123])
  expect(dump(query)).toEqual([])
  expect(query('SELECT * FROM own')).toEqual([])
})

test('works in memory, and with integers as bigints', async () => {
  const database = openSqlite(':memory:')
  database.defaultSafeIntegers?.(true)
  const board = new Leaderboard({ name: 'main', store: sqliteRanks(database) })
  await board.submit(ada)
  expect(await board.submit({ ...ada, score: 2 })).toEqual({
    all: { rank: 1, score: 2, total: 1, improved: true },
  })
})

test('while another connection writes, reads go on, and a submit waits without stopping the program', async () => {
  const { file, database, board } = setUp()
  database.exec('PRAGMA busy_timeout = 600000')
  await board.submit(ada)
  const other = setUp({}, file).database
  other.exec('BEGIN IMMEDIATE')
  const waiting = board.submit({ ...ada, score: 2 })
  expect((await board.get('ada')).score).toBe(1)
  await expect(setUp({ timeout: 30 }, file).board.submit({ ...ada, player: 'bo' })).rejects.toThrow(
    'timed out',
  )
  other.exec('COMMIT')
  expect((await waiting).all.score).toBe(2)
})

test("confirms nothing inside the caller's own transaction, and does not end it", async () => {
  const { database, board, query } = setUp()
  await board.submit(ada)
  database.exec('BEGIN; CREATE TABLE own (a)')
  await expect(board.submit({ ...ada, score: 2 })).rejects.toThrow('within a transaction')
  database.exec('COMMIT')
  expect(query('SELECT * FROM own')).toEqual([])
})

test('a submit that fails halfway leaves nothing, and those beside it stand', async () => {
  const { database, board } = setUp({ periods: ['all', 'day'] })
  await board.submit(ada)
  database.exec(`CREATE TRIGGER fault BEFORE INSERT ON retro_rows WHEN new.player = 'bo' AND new.period = 2
    BEGIN SELECT raise(ABORT, 'fault'); END`)
  const results = await Promise.allSettled(
    ['al', 'bo', 'cy'].map((player) => board.submit({ ...ada, player })),
  )
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled'])
  expect(await board.top()).toMatchObject({ total: 3, entries: { length: 3 } })
})

test('a full database confirms only what it kept, and works again when there is room', async () => {
  const { database, board } = setUp()
  await board.submit(ada)
  database.exec('PRAGMA max_page_count = 40')
  const submit = (index) => board.submit({ ...ada, player: `${index}`, data: 'x'.repeat(20_000) })
  const results = await Promise.allSettled(Array.from({ length: 20 }, (_, index) => submit(index)))
  expect(results.at(-1).reason.message).toContain('full')
  for (const [index, { status }] of results.entries()) {
    expect((await board.get(`${index}`)) !== null).toBe(status === 'fulfilled')
  }
  database.exec('PRAGMA max_page_count = 10000')
  await submit(19)
})

test('a large expired day goes a little at each submit, and remove reaches what is left of it', async () => {
  let time = 0
  const { board, query } = setUp({ periods: ['day'], history: 0, now: () => time })
  const submit = (player) => board.submit({ player, name: 'OLD', score: 1, data: 'OLD', id: 'OLD' })
  await Promise.all(Array.from({ length: 1000 }, (_, index) => submit(`p${index}`)))
  for (time = 20 * DAY; time < 22 * DAY; time += DAY) await board.submit(ada)
  expect(JSON.stringify(dump(query))).toContain('p999')
  await board.remove('p999')
  expect(JSON.stringify(dump(query))).not.toContain('p999')
  for (let score = 2; score < 16; score++, time += DAY) await board.submit({ ...ada, score })
  expect(JSON.stringify(dump(query))).not.toContain('OLD')
  expect(query('SELECT * FROM retro_periods')).toHaveLength(2)
})

test('opens format 1, and refuses a later one', async () => {
  const { file, database, store } = setUp()
  database.exec(fixture('ranks-format-1'))
  await expectFixture(store)
  database.exec('UPDATE retro_format SET version = 3')
  await expect(setUp({}, file).board.submit(ada)).rejects.toThrow('format 3')
})

test('a board of format 1 loses nothing until it is given a history, and no row is rewritten', async () => {
  const { database, store, board, query } = setUp()
  database.exec(fixture('ranks-format-1-long'))
  const rows = query('SELECT * FROM retro_rows')
  await board.top()
  expect(query('SELECT * FROM retro_rows')).toEqual(rows.map((row) => ({ ...row, details: null })))
  await expectLongFixture(store)
})

test.each([
  ['ranks-format-1', 'main {1}', expectFixture],
  ['ranks-format-1-long', 'long', expectLongFixture],
])('a snapshot of %s moves to another store', async (file, name, expectBoard) => {
  const { database } = setUp()
  database.exec(fixture(file))
  await expectBoard(await move(name, sqliteSnapshot(database), memoryRanks()))
})

test('a snapshot reads one moment, holds up no writer, and takes no write', async () => {
  const { file, board } = setUp({ keep: 'sum' })
  const play = () =>
    Promise.all(Array.from({ length: 900 }, (_, index) => board.submit({ ...ada, player: `${index}` })))
  await play()
  const before = await board.top({ limit: 1000 })
  const snapshot = sqliteSnapshot(setUp({}, file).database)
  const store = await restore(memoryRanks(), await pagesOf(snapshot, 'main', play))
  expect(await new Leaderboard({ name: 'main', store, keep: 'sum' }).top({ limit: 1000 })).toEqual(before)
  expect((await board.get('0')).score).toBe(3)
  await expect(move('main', store, snapshot)).rejects.toThrow('can only be read')
})

test('a removal through another connection holds against a score that is being checked', async () => {
  const { file, board, query } = setUp()
  const run = { player: 'GONE', name: 'GONE', score: 1, data: 'GONE' }
  await board.submit({ ...run, id: 'GONE' })
  await board.rename('GONE', 'GONE TOO')
  const finish = await startSubmit(board, { ...run, id: 'GONE LATER' })
  await setUp({}, file).board.remove('GONE')
  expect(await finish()).toBe(409)
  expect(JSON.stringify(dump(query))).not.toContain('GONE')
})

test('restores a backup of format 1 whole or not at all, and no other file', async () => {
  const { database, store, board } = setUp()
  await board.submit(ada)
  const backup = setUp()
  database.prepare('ATTACH ? AS backup').run(backup.file)
  expect(() => restoreSqliteRanks(database)).toThrow('not a backup')
  backup.database.exec(fixture('ranks-format-1'))
  database.exec("CREATE TRIGGER fault BEFORE INSERT ON retro_rows BEGIN SELECT raise(ABORT, 'fault'); END")
  expect(() => restoreSqliteRanks(database)).toThrow('fault')
  expect((await board.top()).total).toBe(1)
  database.exec('DROP TRIGGER fault')
  restoreSqliteRanks(database)
  database.exec('DETACH backup')
  expect((await board.top()).total).toBe(0)
  await expectFixture(store)
})

test('four processes share a new file and are killed: nothing confirmed is lost, and no sum counts twice', () => {
  const file = newFile()
  return killTest(
    { file },
    () => setUp({}, file).store,
    (killAll) => killAll(),
  )
})
