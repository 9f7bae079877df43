import { expect, test, vi } from 'vitest'
import { HighScores } from '../src/index.js'
import { count, fail, holdNext, openFaulty, reopened, rows, unwatched } from './support/faulty.js'

async function twoTables(firstOptions, secondOptions = firstOptions) {
  const store = unwatched()
  const { table: first, faults } = await openFaulty(store, firstOptions)
  const { table: second } = await openFaulty(store, secondOptions)
  return { store, first, faults, second }
}

async function submitAll(table, scores) {
  for (const score of scores) await table.submit({ id: `${score}`, name: 'A', score })
}

test.each([
  ['removed', (table) => table.remove('1'), []],
  ['cleared', (table) => table.clear(), []],
  ['pruned', (table) => submitAll(table, [2]), ['A 2']],
])('a rename does not bring back an entry %s while it was being written', async (_, interfere, left) => {
  const { store, first, faults, second } = await twoTables({ size: 1 })
  await submitAll(first, [1])
  const held = holdNext(faults, 'put')
  const renamed = first.rename('1', 'ADA')
  const land = await held
  await interfere(second)
  land()
  expect(await renamed).toEqual({ saved: false })
  expect(await reopened(store)).toEqual(left)
  expect(count(store)).toBe(left.length)
})

test('a retried rename does not reach a new entry with the same id', async () => {
  const { store, first, faults, second } = await twoTables()
  await submitAll(first, [1])
  await second.refresh()
  faults.put = fail
  await first.rename('1', 'OLD')
  await second.remove('1')
  await new Promise((resolve) => setTimeout(resolve, 20))
  await second.submit({ id: '1', name: 'NEW', score: 1 })
  faults.put = undefined
  await first.refresh()
  expect(await reopened(store)).toEqual(['NEW 1'])
})

test('a score that is renamed at once is written once, and never with its first name', async () => {
  const store = unwatched()
  const put = vi.spyOn(store, 'put')
  const table = await HighScores.open({ storage: store })
  await Promise.all([table.submit({ id: '1', name: 'FIRST', score: 1 }), table.rename('1', 'ADA')])
  const keys = put.mock.calls.map(([key]) => key)
  expect(keys).toEqual([...new Set(keys)])
  expect(JSON.stringify(put.mock.calls)).not.toContain('FIRST')
  expect(await reopened(store)).toEqual(['ADA 1'])
})

test('two renames at once leave one name for all', async () => {
  const { store, first, second } = await twoTables()
  await submitAll(first, [1])
  await Promise.all([first.rename('1', 'ADA'), second.rename('1', 'BO')])
  await Promise.all([first.refresh(), second.refresh()])
  expect(rows(first)).toEqual(rows(second))
  expect(['ADA 1', 'BO 1']).toContain(rows(first)[0])
  expect(count(store)).toBe(2)
})

test.each([
  ['highest', 1, 2, 2],
  ['highest', 2, 1, 2],
  ['lowest', 1, 2, 1],
  ['lowest', 2, 1, 1],
])('one id from two tables, %s first: %i landing after %i leaves %i', async (order, late, early, kept) => {
  const { store, first, faults, second } = await twoTables({ order })
  const held = holdNext(faults, 'put')
  const submitted = first.submit({ id: 'run', name: 'A', score: late })
  const land = await held
  await second.submit({ id: 'run', name: 'A', score: early })
  land()
  expect(await submitted).toEqual({ id: 'run', rank: 1, saved: true })
  expect(await reopened(store, { order })).toEqual([`A ${kept}`])
  await first.remove('no-such-id')
  expect(count(store)).toBe(1)
})

test('an id that another table has stored takes a better score, and keeps its name', async () => {
  const { store, first, second } = await twoTables()
  await first.submit({ id: 'run', name: '---', score: 1 })
  await first.rename('run', 'ADA')
  expect(await second.submit({ id: 'run', name: '---', score: 2 })).toEqual({
    id: 'run',
    rank: 1,
    saved: true,
  })
  expect(await reopened(store)).toEqual(['ADA 2'])
})

test('one id submitted twice without waiting keeps the better', async () => {
  const { store, first } = await twoTables()
  await Promise.all([1, 3, 2].map((score) => first.submit({ id: 'run', name: 'ADA', score })))
  expect(await reopened(store)).toEqual(['ADA 3'])
})

test('a removal does not bring back an entry whose pruning failed', async () => {
  const { store, first, faults, second } = await twoTables({ size: 2 })
  faults.remove = fail
  await submitAll(first, [1, 2, 3])
  expect(count(store)).toBe(3)
  await second.remove('3')
  expect(await reopened(store)).toEqual(['A 2'])
})

test('a removal that fails halfway does not bring one back either', async () => {
  const { store, first, faults } = await twoTables({ size: 2 })
  faults.remove = fail
  await submitAll(first, [1, 2, 3])
  faults.remove = () => {
    faults.remove = undefined
    fail()
  }
  const { table: reader } = await openFaulty(store, { size: 2 })
  const seen = []
  const remove = store.remove
  store.remove = async (key) => {
    remove(key)
    await reader.refresh()
    seen.push(rows(reader))
  }
  expect(await first.remove('3')).toEqual({ saved: false })
  await first.refresh()
  expect(seen).toEqual([['A 2'], ['A 2']])
})

test('a removal does not bring back an entry that a default kept off the table', async () => {
  const { first } = await twoTables({ size: 2, defaults: [{ name: 'ACE', score: 100 }] })
  await submitAll(first, [50, 200])
  await first.remove('200')
  expect(rows(first)).toEqual(['ACE 100'])
})

test('a top 3 never prunes a top 8, even once it has written every record', async () => {
  const { store, first, second } = await twoTables({ size: 8 }, { size: 3 })
  await submitAll(first, [1, 2, 3, 4, 5, 6, 7, 8])
  await submitAll(second, [11, 12, 13, 14, 15, 16, 17, 18, 19, 20])
  expect(await reopened(store, { size: 20 })).toEqual(
    [20, 19, 18, 17, 16, 15, 14, 13].map((score) => `A ${score}`),
  )
})

test('tables of opposite orders each keep their own best', async () => {
  const { store, first, second } = await twoTables({ size: 2 }, { size: 2, order: 'lowest' })
  await submitAll(first, [5, 6])
  await submitAll(second, [2, 1])
  await submitAll(first, [7])
  expect(await reopened(store)).toEqual(['A 7', 'A 6', 'A 2', 'A 1'])
})

test("one table's defaults push nothing out of another", async () => {
  const { store, first, second } = await twoTables(
    { size: 2 },
    { size: 2, defaults: [{ name: 'ACE', score: 100 }] },
  )
  await submitAll(first, [1, 2])
  await submitAll(second, [3])
  expect(await reopened(store)).toEqual(['A 3', 'A 2'])
})

test('opening and reading leave surplus alone', async () => {
  const { store, first, faults } = await twoTables({ size: 1 })
  faults.remove = fail
  await submitAll(first, [1, 2, 3])
  await (await openFaulty(store, { size: 1 })).table.refresh()
  expect(count(store)).toBe(3)
})
