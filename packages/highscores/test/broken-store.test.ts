import { afterEach, expect, test, vi } from 'vitest'
import { HighScores, memory } from '../src/index.js'
import { count, fail, hang, holdNext, openFaulty, reopened, rows, unwatched } from './support/faulty.js'

const soon = { timeout: 10 }
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

test.each([
  ['throws', fail],
  ['rejects', async () => fail()],
  ['never answers', hang],
])('a store that %s stops nothing, and gets the scores once it is back', async (_, fault) => {
  const store = unwatched()
  await (await openFaulty(store)).table.submit({ name: 'OLD', score: 5 })
  const { table, faults, problems } = await openFaulty(store, soon, { list: fault, put: fault })
  const { id, ...result } = await table.submit({ name: '---', score: 7 })
  expect(result).toEqual({ rank: 1, saved: false })
  expect(await table.rename(id, 'ADA')).toEqual({ saved: false })
  expect(await table.submit({ id, name: '---', score: 7 })).toEqual({ id, rank: 1, saved: false })
  expect(await table.import([{ name: 'BO', score: 1 }])).toEqual({ saved: false, imported: 1, missed: 0 })
  expect(await table.refresh()).toEqual({ saved: false })
  expect(rows(table)).toEqual(['ADA 7', 'BO 1'])
  expect(problems.slice(0, 3).map(({ kind }) => kind)).toEqual(['list', 'list', 'put'])
  expect(problems[0].cause).toBeInstanceOf(Error)

  faults.list = faults.put = undefined
  expect((await table.submit({ name: 'EVE', score: 6 })).saved).toBe(true)
  expect(await reopened(store)).toEqual(['ADA 7', 'EVE 6', 'OLD 5', 'BO 1'])
})

test('a hundred submits to a silent store wait for one timeout, and leave no timer', async () => {
  const { table, faults } = await openFaulty(unwatched())
  vi.useFakeTimers()
  faults.list = faults.put = hang
  const onDone = vi.fn()
  for (let score = 0; score < 100; score++) table.submit({ name: 'A', score }).then(onDone)
  await vi.advanceTimersByTimeAsync(4999)
  expect(onDone).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(1)
  expect(onDone).toHaveBeenCalledTimes(100)
  faults.list = faults.put = undefined
  await table.refresh()
  expect(vi.getTimerCount()).toBe(0)
})

test.each([
  ['submit', 'put', (table) => table.submit({ name: 'BO', score: 2 }), ['BO 2', 'ADA 1']],
  ['rename', 'put', (table) => table.rename('a', 'EVE'), ['EVE 1']],
  ['rename', 'list', (table) => table.rename('a', 'EVE'), ['EVE 1']],
  ['remove', 'remove', (table) => table.remove('a'), []],
  ['clear', 'list', (table) => table.clear(), []],
])('a %s whose %s fails is finished with no further call', async (method, broken, call, left) => {
  vi.useFakeTimers()
  const store = unwatched()
  const { table, faults, problems } = await openFaulty(store)
  await table.submit({ id: 'a', name: 'ADA', score: 1 })
  faults[broken] = fail
  await call(table)
  await vi.advanceTimersByTimeAsync(3_600_000)
  expect(table.saved).toBe(false)
  expect(problems.length).toBeLessThan(130)

  const listener = vi.fn(() => table.saved)
  table.subscribe(listener)
  faults[broken] = undefined
  await vi.advanceTimersByTimeAsync(30_000)
  expect(listener).toHaveLastReturnedWith(true)
  expect(await reopened(store)).toEqual(left)
  expect(`${store.list()}`.includes('ADA')).toBe(method === 'submit')
  expect(vi.getTimerCount()).toBe(0)
})

test('a table that is closed stops retrying', async () => {
  vi.useFakeTimers()
  const { table } = await openFaulty(unwatched(), {}, { put: fail })
  await table.submit({ name: 'ADA', score: 1 })
  const underWay = table.submit({ name: 'BO', score: 2 })
  table.close()
  await underWay
  expect(vi.getTimerCount()).toBe(0)
})

test('a retry that is waiting does not keep Node alive', async () => {
  const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length
  const { table } = await openFaulty(unwatched(), {}, { put: fail })
  const before = timers()
  expect((await table.submit({ name: 'ADA', score: 1 })).saved).toBe(false)
  expect(timers()).toBe(before)
  table.close()
})

test('a full store keeps the score that an unsaved one pushed out', async () => {
  const store = unwatched()
  const { table, faults } = await openFaulty(store, { size: 1 })
  await table.submit({ name: 'ADA', score: 1 })
  faults.put = fail
  expect(await table.submit({ name: 'BO', score: 2 })).toMatchObject({ rank: 1, saved: false })
  expect(await reopened(store)).toEqual(['ADA 1'])
  faults.put = undefined
  expect(await table.refresh()).toEqual({ saved: true })
  expect(await reopened(store)).toEqual(['BO 2'])
})

test('a removal makes room in a full store', async () => {
  const store = unwatched()
  const put = (call) => (store.list().join().length < 1000 ? call() : fail())
  const { table, faults } = await openFaulty(store, {}, { put })
  await table.submit({ id: 'a', name: 'ADA', score: 1, data: 'x'.repeat(1000) })
  expect((await table.submit({ name: 'BO', score: 2 })).saved).toBe(false)
  expect(await table.remove('a')).toEqual({ saved: true })
  faults.put = fail
  expect(await reopened(store)).toEqual(['BO 2'])
})

test('a store that cannot be listed is still written to, and nothing is pruned on an old reading', async () => {
  const store = unwatched()
  const { table, faults } = await openFaulty(store, { size: 1 })
  await table.submit({ name: 'ADA', score: 1 })
  faults.list = fail
  expect((await table.submit({ name: 'BO', score: 2 })).saved).toBe(true)
  expect(await reopened(store)).toEqual(['BO 2', 'ADA 1'])
})

test('a failed clear is finished later, and spares what was written since', async () => {
  const store = unwatched()
  const { table, faults } = await openFaulty(store)
  await table.submit({ name: 'ADA', score: 1 })
  faults.remove = fail
  expect(await table.clear()).toEqual({ saved: false })
  expect(table.entries).toEqual([])
  await (await openFaulty(store)).table.submit({ name: 'BO', score: 2 })
  faults.remove = undefined
  expect(await table.refresh()).toEqual({ saved: true })
  expect(await reopened(store)).toEqual(['BO 2'])
})

test('a write that lands after its timeout is one row, and the rename follows by itself', async () => {
  const store = unwatched()
  const { table, faults } = await openFaulty(store, soon)
  const held = holdNext(faults, 'put')
  const { id, saved } = await table.submit({ name: '---', score: 1 })
  expect(saved).toBe(false)
  faults.put = fail
  await table.rename(id, 'ADA')
  faults.put = undefined
  ;(await held)()
  await expect.poll(() => reopened(store)).toEqual(['ADA 1'])
})

test('a late write overwrites no later name', async () => {
  const store = unwatched()
  const { table, faults } = await openFaulty(store, soon)
  const heldScore = holdNext(faults, 'put')
  const { id } = await table.submit({ name: '---', score: 1 })
  await table.refresh()
  const heldName = holdNext(faults, 'put')
  await table.rename(id, 'TYPO')
  await table.rename(id, 'ADA')
  for (const land of [await heldScore, await heldName]) land()
  expect(await reopened(store)).toEqual(['ADA 1'])
  await expect.poll(() => `${store.list()}`).not.toMatch(/---|TYPO/)
})

test.each(['remove', 'clear'])('a write that lands after %s is deleted again', async (method) => {
  const store = unwatched()
  const { table, faults } = await openFaulty(store, soon)
  const held = holdNext(faults, 'put')
  const { id } = await table.submit({ name: 'ADA', score: 1 })
  await table.refresh()
  await table[method](id)
  await table.refresh()
  ;(await held)()
  await expect.poll(() => count(store)).toBe(0)
  expect(table.entries).toEqual([])
})

test("a write that is confirmed late does not undo another table's removal", async () => {
  const store = unwatched()
  const { table, faults } = await openFaulty(store, soon)
  let confirm = null
  faults.put = (call) => {
    call()
    return new Promise((resolve) => {
      confirm = resolve
    })
  }
  const { id } = await table.submit({ name: 'CHEAT', score: 1 })
  faults.put = undefined
  await (await openFaulty(store)).table.remove(id)
  confirm()
  await table.refresh()
  await expect.poll(() => table.entries).toEqual([])
  expect(count(store)).toBe(0)
})

test('a write that landed but reported failure is not sent again', async () => {
  const put = vi.fn((call) => fail(call()))
  const { table } = await openFaulty(unwatched(), {}, { put })
  expect((await table.submit({ name: 'ADA', score: 1 })).saved).toBe(false)
  expect(await table.refresh()).toEqual({ saved: true })
  expect(put).toHaveBeenCalledOnce()
})

test('a reading that arrives after its timeout is ignored', async () => {
  const { table, faults } = await openFaulty(unwatched(), soon)
  let answer = null
  faults.list = () => new Promise((resolve) => (answer = resolve))
  await table.refresh()
  faults.list = undefined
  await table.submit({ name: 'ADA', score: 1 })
  answer([])
  faults.list = fail
  await table.refresh()
  expect(rows(table)).toEqual(['ADA 1'])
})

test('by default a problem is a warning, and a failed watch is one', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const table = await HighScores.open({ storage: { ...memory(), watch: fail } })
  expect(warn).toHaveBeenCalledExactlyOnceWith('High scores: storage.watch failed: Error: broken')
  expect((await table.submit({ name: 'ADA', score: 1 })).saved).toBe(true)
})

test('a watch that starts after close is stopped', async () => {
  let start = null
  const table = await HighScores.open({
    storage: { ...memory(), watch: () => new Promise((resolve) => (start = resolve)) },
  })
  table.close()
  const stop = vi.fn()
  start(stop)
  await expect.poll(() => stop).toHaveBeenCalledOnce()
})

test('a saved row is deleted only for a saved one that beats it', async () => {
  const store = unwatched()
  const { table, faults } = await openFaulty(store)
  for (let score = 1; score <= 8; score++) await table.submit({ id: `${score}`, name: 'A', score })
  const before = await reopened(store)
  faults.put = fail
  for (let score = 11; score <= 18; score++) await table.submit({ id: `${score}`, name: 'B', score })
  expect(await table.remove('no-such-id')).toEqual({ saved: true })
  await table.remove('18')
  expect(await reopened(store)).toEqual(before)
})

test("an id's saved score stays until its better one is stored", async () => {
  const store = unwatched()
  const { table, faults } = await openFaulty(store)
  await table.submit({ id: 'run', name: '---', score: 30 })
  await table.rename('run', 'ADA')
  faults.put = fail
  expect(await table.submit({ id: 'run', name: '---', score: 45 })).toEqual({
    id: 'run',
    rank: 1,
    saved: false,
  })
  expect([rows(table), table.saved, await reopened(store)]).toEqual([['ADA 45'], false, ['ADA 30']])
  faults.put = undefined
  await table.refresh()
  expect([table.saved, await reopened(store), count(store)]).toEqual([true, ['ADA 45'], 2])
})

test.each(['remove', 'clear'])(
  'a late write stays out after its writer died and another did %s',
  async (method) => {
    const store = unwatched()
    const { table, faults } = await openFaulty(store, soon)
    const held = holdNext(faults, 'put')
    const { id } = await table.submit({ name: 'CHEAT', score: 1 })
    await table.refresh()
    faults.list = faults.remove = hang
    expect(await (await openFaulty(store)).table[method](id)).toEqual({ saved: true })
    ;(await held)()
    expect(await reopened(store)).toEqual([])
  },
)

test("a write whose confirmation was lost is not sent again after another table's removal", async () => {
  const store = unwatched()
  const { table, faults } = await openFaulty(store, {}, { put: (call) => fail(call()) })
  const { id } = await table.submit({ name: 'CHEAT', score: 1 })
  await (await openFaulty(store)).table.remove(id)
  faults.put = undefined
  expect(await table.refresh()).toEqual({ saved: true })
  expect([rows(table), count(store)]).toEqual([[], 0])
})

test('nothing is deleted while a record cannot be read for a moment', async () => {
  const store = unwatched()
  const { table: first } = await openFaulty(store, { size: 2 })
  await first.rename((await first.submit({ name: '---', score: 9 })).id, 'ADA')
  const list = (call) => call().map(([key, text]) => [key, text.includes('"score":9') ? '' : text])
  const { table, faults } = await openFaulty(store, { size: 2 }, { list, remove: vi.fn() })
  for (const score of [1, 2, 3]) await table.submit({ name: 'BO', score })
  expect(faults.remove).not.toHaveBeenCalled()
  faults.list = faults.remove = undefined
  await table.submit({ name: 'BO', score: 4 })
  expect(await reopened(store)).toEqual(['ADA 9', 'BO 4'])
})

test('a record that stays damaged keeps the names, and does not make the scores pile up', async () => {
  const store = unwatched()
  store.put('name', '{"version":1,"sequence":2,"kind":"name","id":"cut","name":"ADA"}')
  store.put('cut', '{"version":1,"sequence":1,"kind":"sco')
  const { table } = await openFaulty(store, { size: 1 })
  for (const score of [1, 2, 3]) await table.submit({ name: 'BO', score })
  expect([await reopened(store, { onProblem() {} }), count(store)]).toEqual([['BO 3'], 3])
})

test.each([
  ['clear', []],
  ['remove', ['BO 2']],
])(
  '%s on a table opened in an outage is done later, and spares what was saved since',
  async (method, left) => {
    const store = unwatched()
    const { table: other } = await openFaulty(store)
    await other.submit({ id: 'a', name: 'ADA', score: 1 })
    await other.submit({ name: 'BO', score: 2 })
    const { table, faults } = await openFaulty(store, {}, { list: fail })
    expect([await table[method]('a'), table.saved]).toEqual([{ saved: false }, false])
    await other.submit({ name: 'NEW', score: 3 })
    faults.list = undefined
    expect(await table.refresh()).toEqual({ saved: true })
    expect(await reopened(store)).toEqual(['NEW 3', ...left])
  },
)

test("changes made in an outage come after the store's records, even if those are dated in the future", async () => {
  const store = unwatched()
  const sequence = Date.now() + 1e10
  const old = { version: 1, kind: 'score', id: 'old', name: 'OLD', score: 9, date: null, tables: [] }
  store.put('removal-1', JSON.stringify({ version: 2, kind: 'removal', id: null, keys: [], sequence }))
  store.put('old', JSON.stringify({ ...old, sequence: sequence + 1 }))
  const { table, faults } = await openFaulty(store, {}, { list: fail, put: fail })
  await table.submit({ id: 'new', name: '---', score: 1 })
  await table.rename('new', 'ADA')
  await table.remove('old')
  faults.list = faults.put = undefined
  expect(await table.refresh()).toEqual({ saved: true })
  expect(await reopened(store)).toEqual(['ADA 1'])
})

test('an outage leaves no more to write than the table shows', async () => {
  const store = unwatched()
  const { table, faults } = await openFaulty(store, {}, { list: fail, put: fail })
  for (let score = 0; score < 500; score++)
    await table.rename((await table.submit({ name: '-', score })).id, 'A')
  faults.list = undefined
  faults.put = vi.fn((call) => call())
  await table.refresh()
  expect([faults.put.mock.calls.length, count(store)]).toEqual([16, 16])
})

test.each([
  ['a listener', (table) => table.subscribe(fail), () => {}],
  ['onProblem too', (table) => table.subscribe(fail), fail],
])(
  'an error from %s, on a table that only watches, is reported and ends nothing',
  async (_, listen, react) => {
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    const storage = memory()
    const onProblem = vi.fn(react)
    listen(await HighScores.open({ storage, onProblem }))
    await (await HighScores.open({ storage })).submit({ name: 'ADA', score: 1 })
    await expect
      .poll(() => onProblem.mock.calls)
      .toMatchObject([[{ kind: 'listener', cause: new Error('broken') }]])
  },
)
