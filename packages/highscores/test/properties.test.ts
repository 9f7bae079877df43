import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { HighScores } from '../src/index.js'
import { count, fail, openFaulty, unwatched } from './support/faulty.js'

vi.setConfig({ testTimeout: 60_000 })
afterEach(() => vi.restoreAllMocks())

const score = fc.integer({ min: -3, max: 9 })
const name = fc.constantFrom('ADA', 'BO', 'ZED', '0')
const id = fc.constantFrom(...'abcdefghij')
const shape = fc.record({
  size: fc.integer({ min: 1, max: 6 }),
  order: fc.constantFrom('highest', 'lowest'),
  defaults: fc.array(fc.record({ name, score }), { maxLength: 3 }),
})
const step = (type, weight, fields) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), ...fields }),
})
const changes = [
  step('submit', 12, { id, name, score }),
  step('rename', 4, { id, name }),
  step('remove', 3, { id }),
  step('clear', 1),
]
const steps = (...more) => fc.array(fc.oneof(...changes, ...more), { maxLength: 60, size: 'max' })
const plain = (entries) =>
  entries.map(({ id, name, score, isDefault }) => ({ id: isDefault ? null : id, name, score }))

/** The table as a plain sorted array. */
function modelOf({ size, order, defaults }) {
  let real = []
  const sign = order === 'highest' ? -1 : 1
  const rows = () =>
    [...defaults.map((row) => ({ id: null, ...row })), ...real]
      .sort((a, b) => sign * (a.score - b.score))
      .slice(0, size)
  const apply = ({ type, id, name, score }) => {
    const found = real.find((row) => row.id === id)
    if (type === 'submit' && (!found || sign * (score - found.score) < 0)) {
      real = [...real.filter((row) => row !== found), { id, name, score, rename: found?.rename }]
    }
    if (type === 'rename' && found) found.rename = name
    if (type === 'remove') real = real.filter((row) => row !== found)
    if (type === 'clear') real = []
    real = rows().filter((row) => row.id !== null)
  }
  return {
    rows: () => rows().map(({ id, name, rename, score }) => ({ id, name: rename ?? name, score })),
    apply,
  }
}

function perform(table, { type, id, name, score }) {
  return type === 'submit' ? table.submit({ id, name, score }) : table[type](id, name)
}

test('submits, renames, removals and reopenings match a sorted array, whatever the clock does', async () => {
  const all = steps(step('reopen', 3), step('clock', 2, { now: fc.nat(20) }))
  const property = fc.asyncProperty(shape, all, async (options, list) => {
    const now = vi.spyOn(Date, 'now').mockReturnValue(10)
    const storage = unwatched()
    const model = modelOf(options)
    let table = await HighScores.open({ storage, ...options })
    for (const each of list) {
      model.apply(each)
      if (each.type === 'clock') now.mockReturnValue(each.now)
      else if (each.type === 'reopen') table = await HighScores.open({ storage, ...options })
      else {
        const result = await perform(table, each)
        const rank = model.rows().findIndex((row) => row.id === each.id) + 1 || null
        if (each.type === 'submit') expect(result).toEqual({ id: each.id, rank, saved: rank !== null })
      }
      expect(plain(table.entries)).toEqual(model.rows())
      const kinds = storage.list().map(([, text]) => JSON.parse(text).kind)
      const real = model.rows().filter((row) => row.id !== null).length
      expect(kinds.filter((kind) => kind === 'score')).toHaveLength(real)
      expect(count(storage)).toBeLessThanOrEqual(2 * real)
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 200 })
})

test('outages change nothing that the player sees, and the store catches up', async () => {
  const fault = fc.constantFrom(undefined, undefined, fail, (call) => fail(call()))
  const all = steps(step('outage', 5, { list: fault, put: fault, remove: fault }), step('refresh', 2))
  // A saved row that an unsaved one pushed off can return, with its name, and the array does not model that.
  const property = fc.asyncProperty(shape, all, fc.boolean(), async (drawn, script, hasRoom) => {
    const options = hasRoom ? { ...drawn, size: 20 } : drawn
    const list = script.filter(({ type }) => hasRoom || !['remove', 'rename'].includes(type))
    const store = unwatched()
    const model = modelOf(options)
    const { table, faults } = await openFaulty(store, options)
    const stored = async () =>
      plain((await openFaulty(store, { size: 1000, order: options.order })).table.entries)
    for (const each of list) {
      model.apply(each)
      if (each.type === 'outage') Object.assign(faults, each)
      else {
        const { saved } = await perform(table, each)
        if (saved && each.type === 'submit') expect((await stored()).map((row) => row.id)).toContain(each.id)
        if (saved && each.type === 'remove')
          expect((await stored()).map((row) => row.id)).not.toContain(each.id)
      }
      expect(plain(table.entries)).toEqual(model.rows())
    }
    faults.list = faults.put = faults.remove = undefined
    expect(await table.refresh()).toEqual({ saved: true })
    expect(plain((await openFaulty(store, options)).table.entries)).toEqual(model.rows())
  })
  await fc.assert(property, { seed: 2, numRuns: 200 })
})

test('however the calls of three writers interleave, the best scores stay, under their names', async () => {
  const runs = fc.array(fc.array(fc.record({ score }), { maxLength: 6 }), { minLength: 3, maxLength: 3 })
  const property = fc.asyncProperty(fc.scheduler(), runs, async (scheduler, writers) => {
    const store = unwatched()
    const later = (call) =>
      scheduler
        .schedule(Promise.resolve())
        .then(call)
        .then((it) => scheduler.schedule(Promise.resolve(it)))
    const opened = await Promise.all(writers.map(() => openFaulty(store, { size: 4, timeout: 60_000 })))
    const playing = opened.map(async ({ table, faults }, writer) => {
      Object.assign(faults, { list: later, put: later, remove: later })
      for (const [index, run] of writers[writer].entries()) {
        const { id } = await table.submit({ id: `${writer}-${index}`, name: '---', score: run.score })
        await table.rename(id, `P${id}`)
      }
    })
    await scheduler.waitFor(Promise.all(playing))

    // Writers that raced leave extra records, which the next change deletes.
    await (await openFaulty(store, { size: 4 })).table.remove('no-such-id')
    const { entries } = (await openFaulty(store, { size: 1000 })).table
    const bestScores = writers
      .flat()
      .map((run) => run.score)
      .sort((a, b) => b - a)
      .slice(0, 4)
    expect(entries.map((entry) => entry.score)).toEqual(bestScores)
    expect(entries.map((entry) => entry.name)).toEqual(entries.map((entry) => `P${entry.id}`))
    expect(count(store)).toBe(2 * entries.length)
  })
  await fc.assert(property, { seed: 3, numRuns: 200 })
})
