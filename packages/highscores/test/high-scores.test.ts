import { readFileSync } from 'node:fs'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { HighScores, memory, parseScores } from '../src/index.js'
import { count, fail, openFaulty, reopened, rows, unwatched } from './support/faulty.js'

const open = (options) => HighScores.open({ storage: memory(), ...options })
const readFixture = (name) => JSON.parse(readFileSync(new URL(`./fixtures/${name}`, import.meta.url), 'utf8'))
afterEach(() => vi.useRealTimers())

describe('submit', () => {
  test('gives a whole entry', async () => {
    vi.useFakeTimers({ now: 1234 })
    const table = await open()
    const { id, ...result } = await table.submit({ name: ' ADA ', score: -0.5, data: { wave: 6 } })
    expect(result).toEqual({ rank: 1, saved: true })
    expect(table.entries).toEqual([
      { rank: 1, id, name: 'ADA', score: -0.5, date: 1234, data: { wave: 6 }, isDefault: false },
    ])
  })

  test('keeps the best eight, and writes nothing for a miss', async () => {
    const storage = memory()
    const table = await open({ storage })
    for (const score of [3, 10, 1, 9, 2, 8, 7, 4, 6, 5]) await table.submit({ name: 'A', score })
    expect(table.entries.map(({ score }) => score)).toEqual([10, 9, 8, 7, 6, 5, 4, 3])
    expect([11, 10, 3.5, 3].map((score) => table.rankOf(score))).toEqual([1, 2, 8, null])
    const put = vi.spyOn(storage, 'put')
    expect(await table.submit({ name: 'B', score: 3 })).toMatchObject({ rank: null, saved: false })
    expect(put).not.toHaveBeenCalled()
  })

  test('ranks race times lowest first', async () => {
    const table = await open({ order: 'lowest', size: 2 })
    for (const score of [61.2, 59.9, 60]) await table.submit({ name: 'A', score })
    expect(rows(table)).toEqual(['A 59.9', 'A 60'])
    expect([0, 59.9, 60].map((score) => table.rankOf(score))).toEqual([1, 2, null])
  })

  test('ZED scores 5, then ABE scores 5: ZED is first', async () => {
    const table = await open()
    await table.submit({ name: 'ZED', score: 5 })
    expect((await table.submit({ name: 'ABE', score: 5 })).rank).toBe(2)
    expect(rows(table)).toEqual(['ZED 5', 'ABE 5'])
  })

  test('a tie stays behind, and a rename holds, when the clock goes back', async () => {
    const storage = unwatched()
    const [first, second] = [await open({ storage }), await open({ storage })]
    vi.useFakeTimers({ now: 2e12 })
    const { id } = await first.submit({ name: '---', score: 5 })
    await first.rename(id, 'ZEE')
    vi.setSystemTime(0)
    await second.submit({ name: 'ABE', score: 5 })
    await second.rename(id, 'ZED')
    expect(await reopened(storage)).toEqual(['ZED 5', 'ABE 5'])
  })

  test('the same run submitted twice is one row', async () => {
    const storage = memory()
    const table = await open({ storage })
    await table.submit({ id: '', name: 'ADA', score: 5 })
    await table.submit({ name: 'BO', score: 7 })
    expect(await table.submit({ id: '', name: 'EVE', score: 5 })).toEqual({ id: '', rank: 2, saved: true })
    expect(rows(table)).toEqual(['BO 7', 'ADA 5'])
    expect(count(storage)).toBe(2)
  })

  test('an id holds its best score, and keeps its name from rename', async () => {
    const storage = memory()
    const table = await open({ storage })
    await table.submit({ id: 'p1', name: '---', score: 100, data: 1 })
    await table.rename('p1', 'ADA')
    for (const score of [500, 9000, 50]) {
      expect(await table.submit({ id: 'p1', name: '---', score, data: score })).toMatchObject({ saved: true })
    }
    expect((await open({ storage })).entries).toMatchObject([{ name: 'ADA', score: 9000, data: 9000 }])
    expect(count(storage)).toBe(2)
  })

  test.each([
    ['first', [1, 2, 3, 4], [2, 4, null]],
    ['shared', [1, 2, 2, 4], [1, 2, null]],
  ])('ties: %s', async (ties, ranks, ranksOfEquals) => {
    const table = await open({ ties, size: 4, defaults: [{ name: 'ACE', score: 5 }] })
    for (const score of [9, 1]) await table.submit({ name: 'A', score })
    expect((await table.submit({ name: 'B', score: 5 })).rank).toBe(ranks[2])
    expect(table.entries.map(({ rank }) => rank)).toEqual(ranks)
    expect([9, 5, 1].map((score) => table.rankOf(score))).toEqual(ranksOfEquals)
  })

  test('opening reads the store once, and so does a submit, or ten thousand at once', async () => {
    const storage = memory()
    const [list, put] = [vi.spyOn(storage, 'list'), vi.spyOn(storage, 'put')]
    const table = await open({ storage, size: 1 })
    await table.submit({ name: 'A', score: 0 })
    await Promise.all(Array.from({ length: 10_000 }, (_, score) => table.submit({ name: 'B', score })))
    await new Promise((resolve) => setTimeout(resolve))
    expect([list.mock.calls.length, put.mock.calls.length, rows(table)]).toEqual([3, 2, ['B 9999']])
  })

  test('saved is false from the call until the store has the score', async () => {
    const table = await open()
    const submitted = table.submit({ name: 'ADA', score: 1 })
    expect(table.saved).toBe(false)
    await submitted
    expect(table.saved).toBe(true)
  })

  test('calls take effect in order without being awaited', async () => {
    const storage = memory()
    const table = await open({ storage })
    await table.submit({ id: 'b', name: 'OLD', score: 9 })
    await Promise.all([
      table.submit({ id: 'a', name: '---', score: 5 }),
      table.rename('a', 'ADA'),
      table.remove('b'),
      table.submit({ id: 'b', name: 'BO', score: 5 }),
    ])
    expect(await reopened(storage)).toEqual(['ADA 5', 'BO 5'])
  })

  test('entries are safe from the caller', async () => {
    const table = await open({ defaults: [{ name: 'ACE', score: 1, data: { wave: 1 } }] })
    const data = { path: [1] }
    const submitted = table.submit({ name: 'ADA', score: 5, data })
    data.path.push(2)
    await submitted
    expect(table.entries[0].data).toEqual({ path: [1] })
    const [real, ace] = table.entries
    for (const part of [table.entries, real, real.data.path, ace, ace.data])
      expect(Object.isFrozen(part)).toBe(true)
  })
})

describe('rename, remove and clear', () => {
  test('a rename keeps the place, date and data', async () => {
    const storage = memory()
    const table = await open({ storage })
    const { id } = await table.submit({ name: '---', score: 5, data: [1] })
    await table.submit({ name: 'ABE', score: 5 })
    const [before] = table.entries
    for (const name of ['A', 'B', ' ZED ']) expect(await table.rename(id, name)).toEqual({ saved: true })
    expect((await open({ storage })).entries[0]).toEqual({ ...before, name: 'ZED' })
    expect(count(storage)).toBe(3)
  })

  test('an unknown id writes nothing', async () => {
    const storage = memory()
    const table = await open({ storage })
    expect(await table.rename('nobody', 'ADA')).toEqual({ saved: false })
    expect(await table.remove('nobody')).toEqual({ saved: true })
    expect(count(storage)).toBe(0)
  })

  test('remove takes only that id, even an empty one, and its name', async () => {
    const storage = memory()
    const table = await open({ storage })
    await table.submit({ id: '', name: '---', score: 5 })
    await table.submit({ name: 'BO', score: 1 })
    await table.rename('', 'ADA')
    expect(await table.remove('')).toEqual({ saved: true })
    expect(rows(table)).toEqual(['BO 1'])
    expect(count(storage)).toBe(1)
  })
})

test('the store keeps the newest thousand removals, and after a clear, one', async () => {
  const storage = memory()
  const table = await open({ storage, size: 600 })
  for (const round of 'ab') {
    const ids = Array.from({ length: 600 }, (_, index) => round + index)
    await table.import(ids.map((id) => ({ id, name: 'A', score: 1 })))
    await Promise.all(ids.map((id) => table.remove(id)))
  }
  expect([storage.list().length, table.entries]).toEqual([1000, []])
  await table.clear()
  expect(storage.list()).toHaveLength(1)
})

describe('defaults', () => {
  const defaults = [
    { name: 'LOW', score: 10 },
    { name: 'ACE', score: 1000, data: { wave: 3 } },
  ]

  test('mix with real entries, win ties, survive clear and are not stored', async () => {
    const storage = memory()
    const table = await open({ storage, defaults, size: 2 })
    expect(table.entries[0]).toMatchObject({ name: 'ACE', date: null, data: { wave: 3 }, isDefault: true })
    expect(count(storage)).toBe(0)
    expect((await table.submit({ name: 'BO', score: 10 })).rank).toBe(null)
    expect((await table.submit({ name: 'ADA', score: 1000 })).rank).toBe(2)
    expect(await reopened(storage)).toEqual(['ADA 1000'])
    await table.clear()
    expect(rows(table)).toEqual(['ACE 1000', 'LOW 10'])
  })

  test('keep their ids, so a score that has one adds nothing', async () => {
    const storage = memory()
    const table = await open({ storage, defaults })
    const row = { id: table.entries[0].id, name: 'EVE', score: 2000 }
    expect(await table.submit(row)).toEqual({ id: row.id, rank: 1, saved: false })
    expect(await table.import([row])).toMatchObject({ imported: 0 })
    expect(rows(table)).toEqual(['ACE 1000', 'LOW 10'])
    expect(count(storage)).toBe(0)
  })

  test('cannot be renamed, removed or imported', async () => {
    const table = await open({ defaults })
    const { id } = table.entries[0]
    expect([await table.rename(id, 'EVE'), await table.remove(id)]).toEqual([
      { saved: false },
      { saved: false },
    ])
    expect(rows(table)).toEqual(['ACE 1000', 'LOW 10'])
    const other = await open()
    await other.import(table.entries)
    await other.import(parseScores(JSON.stringify(table.entries)))
    expect(other.entries).toEqual([])
  })
})

describe('subscribe', () => {
  test('entries is the same array until it changes', async () => {
    const table = await open({ size: 1 })
    const { subscribe } = table
    const heard = []
    const stop = subscribe((entries) => heard.push(entries))
    const { id } = await table.submit({ name: '---', score: 5 })
    await table.refresh()
    await table.submit({ name: 'BO', score: 1 })
    expect(heard).toHaveLength(1)
    expect(table.entries).toBe(heard[0])
    await table.rename(id, 'ADA')
    stop()
    await table.clear()
    expect(heard.map(([{ name }]) => name)).toEqual(['---', 'ADA'])
  })

  test('another writer is heard until close', async () => {
    const storage = memory()
    const [reader, writer] = [await open({ storage }), await open({ storage })]
    const heard = new Promise(reader.subscribe)
    await writer.submit({ name: 'ADA', score: 5 })
    expect(await heard).toEqual(writer.entries)
    reader.close()
    reader.close()
    await writer.submit({ name: 'BO', score: 6 })
    await writer.refresh()
    expect(rows(reader)).toEqual(['ADA 5'])
  })

  test('a listener hears when saved changes, though the rows do not', async () => {
    const { table, faults } = await openFaulty(unwatched(), {}, { put: fail })
    const heard = []
    table.subscribe(() => heard.push(table.saved))
    await table.submit({ name: 'ADA', score: 5 })
    await table.refresh()
    faults.put = undefined
    await table.refresh()
    expect(heard).toEqual([false, true])
  })

  test('a display that read saved during a write hears of its end, even for a miss', async () => {
    const table = await open({ size: 1, defaults: [{ name: 'ACE', score: 9 }] })
    const submitted = table.submit({ name: 'ADA', score: 5 })
    const shown = [table.saved]
    table.subscribe(() => shown.push(table.saved))
    await submitted
    expect(shown).toEqual([false, true])
  })

  test('a listener that throws reaches the caller and costs no score', async () => {
    const storage = unwatched()
    const table = await open({ storage })
    const stop = table.subscribe(() => {
      throw new Error('mine')
    })
    await expect(table.submit({ name: 'ADA', score: 5 })).rejects.toThrow('mine')
    stop()
    await table.submit({ name: 'BO', score: 4 })
    expect(await reopened(storage)).toEqual(['ADA 5', 'BO 4'])
  })
})

describe('import', () => {
  test('an export comes back exactly, with 256 KiB of data, and a second time adds nothing', async () => {
    const table = await open()
    const data = { Wave: '6', inputs: 'é'.repeat(131_060) }
    expect(Buffer.byteLength(JSON.stringify(data))).toBe(262_144)
    const { id } = await table.submit({ name: '---', score: 5, data })
    await table.submit({ name: '007', score: 5, data: null })
    await table.import([
      { name: 'OLD', score: 5, date: 0 },
      { name: 'BO', score: 5 },
    ])
    await table.rename(id, 'ZED')
    const text = JSON.stringify(table.entries)
    const other = await open()
    for (const each of [other, other, table]) {
      expect(await each.import(parseScores(text))).toEqual({ saved: true, imported: 4, missed: 0 })
      expect(JSON.stringify(each.entries)).toBe(text)
    }
  })

  test('equal rows stay two, however often they are imported or renamed', async () => {
    const table = await open()
    await table.import(parseScores('[100, 100]'))
    await table.rename(table.entries[0].id, 'ADA')
    await table.import(parseScores('[100, 100]'))
    expect(rows(table)).toEqual(['ADA 100', '--- 100'])
  })

  test('"9" and "10" put 10 first', async () => {
    const table = await open()
    await table.import(parseScores('[{"name":"A","score":"9"},{"name":"B","score":"10"}]'))
    expect(rows(table)).toEqual(['B 10', 'A 9'])
  })

  test('only the rows that rank are written', async () => {
    const storage = memory()
    const put = vi.spyOn(storage, 'put')
    const table = await open({ storage })
    await table.import(Array.from({ length: 5000 }, (_, score) => ({ name: 'A', score })))
    expect(put).toHaveBeenCalledTimes(8)
    expect(table.entries[0].score).toBe(4999)
  })

  test('a top 10 into 8 rows is not saved, and says how many missed', async () => {
    const table = await open()
    const ten = Array.from({ length: 10 }, (_, score) => ({ name: 'A', score }))
    expect(await table.import(ten)).toEqual({ saved: false, imported: 8, missed: 2 })
    expect(await table.import(ten.slice(2))).toEqual({ saved: true, imported: 8, missed: 0 })
  })

  test('a long file gives the rows that a stable sort would', async () => {
    const table = await open({ size: 50, order: 'lowest' })
    const many = Array.from({ length: 9000 }, (_, index) => ({
      name: `P${index}`,
      score: (index * 7919) % 401,
    }))
    await table.import(many)
    expect(table.entries).toMatchObject([...many].sort((a, b) => a.score - b.score).slice(0, 50))
  })

  test('one bad row changes nothing', async () => {
    const table = await open()
    const bad = [
      { name: 'A', score: 1 },
      { name: 'B', score: '2' },
    ]
    await expect(table.import(bad)).rejects.toThrow('rows[1].score must be a finite number, got "2"')
    await table.refresh()
    expect(table.entries).toEqual([])
  })
})

describe('record format 1', () => {
  const fixture = readFixture('format-1.json')

  test('opens, and opening changes nothing', async () => {
    const storage = memory()
    for (const [key, text] of Object.entries(fixture)) storage.put(key, text)
    const onProblem = vi.fn()
    const table = await open({ storage, onProblem })
    await table.refresh()
    expect(table.entries.map(({ rank, ...entry }) => entry)).toEqual([
      { id: 'run 3', name: 'Zoë 👾', score: 3500.5, date: null, data: ['é', null], isDefault: false },
      { id: 'run-1', name: 'ZED', score: 900, date: 1700000000000, data: { wave: 2 }, isDefault: false },
      { id: 'run-2', name: 'ABE', score: 900, date: 1600000000000, data: undefined, isDefault: false },
    ])
    expect(onProblem).not.toHaveBeenCalled()
    expect(Object.fromEntries(storage.list())).toEqual(fixture)
  })

  test('as the first release wrote it, opens whole and takes changes', async () => {
    const { records, entries } = readFixture('written-by-0.1.0.json')
    const storage = memory()
    for (const [key, text] of Object.entries(records)) storage.put(key, text)
    const table = await open({ storage, size: 3 })
    expect(table.entries.map(({ rank, ...entry }) => entry)).toEqual(entries)
    await table.submit({ id: 'a', name: '---', score: 9000 })
    await table.remove('b')
    expect(await reopened(storage)).toEqual(['ADA 9000', 'CY 900'])
  })

  test('with renames, removals and an import, opens whole and loses its old names at a change', async () => {
    const { records, entries, imported } = readFixture('written-with-removals.json')
    const storage = memory()
    for (const [key, text] of Object.entries(records)) storage.put(key, text)
    const table = await open({ storage })
    expect(table.entries).toEqual(entries)
    await table.import(imported)
    expect((await open({ storage })).entries).toEqual(entries)
    expect(`${storage.list()}`).not.toContain('OLD')
  })

  test('a rename from before a score belongs to an earlier entry', async () => {
    const storage = memory()
    storage.put('a', fixture['1-1'])
    storage.put('b', '{"version":1,"sequence":1,"kind":"name","id":"run-1","name":"OLD"}')
    expect(await reopened(storage)).toEqual(['ZED 900'])
  })

  const good = JSON.parse(fixture['1-1'])
  const without = ['version', 'sequence', 'kind', 'id', 'name', 'score', 'date', 'tables'].map((key) => ({
    ...good,
    [key]: undefined,
  }))
  const wrong = [
    { kind: 'medal' },
    { score: '9' },
    { tables: [null] },
    { tables: [{ size: 8, order: 'highest' }] },
  ]
  test.each([null, 7, 'text', ...without, ...wrong.map((fields) => ({ ...good, ...fields }))])(
    'a malformed record is reported and left: %#',
    async (record) => {
      const storage = memory()
      storage.put('bad', JSON.stringify(record))
      const onProblem = vi.fn()
      const table = await open({ storage, onProblem })
      expect(table.entries).toEqual([])
      await table.clear()
      expect(count(storage)).toBe(1)
      expect(onProblem).toHaveBeenCalledOnce()
      expect(onProblem.mock.calls[0][0].message).toContain('skipped record bad')
    },
  )
})
