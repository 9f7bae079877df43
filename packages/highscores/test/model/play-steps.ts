import fc from 'fast-check'
import { vi } from 'vitest'
import { History } from './history.js'
import { FAULTS, unreliableStore } from './unreliable-store.js'

export const RUNS = {
  seed: Number(process.env.MODEL_SEED ?? 11),
  numRuns: Number(process.env.MODEL_RUNS ?? 2000),
}
const TIMEOUT = 100
const LONGEST_RETRY = 30_000

const table = fc.nat(2)
const id = fc.constantFrom(...'abcdef')
const score = fc.integer({ min: 1, max: 30 })
const step = (type, weight, fields) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), ...fields }),
})
const steps = fc.oneof(
  step('submit', 10, { table, id, score }),
  step('import', 1, { table, rows: fc.array(fc.record({ id, score }), { maxLength: 6 }) }),
  step('rename', 5, { table, id }),
  step('remove', 3, { table, id }),
  step('clear', 1, { table }),
  step('refresh', 3, { table }),
  step('break', 5, {
    table,
    method: fc.constantFrom('list', 'put', 'put', 'remove'),
    fault: fc.constantFrom(...FAULTS),
  }),
  step('mend', 4, { table }),
  step('release', 5, { index: fc.nat(20) }),
  step('wait', 5),
  step('fill', 1, { room: fc.constantFrom(0, 1, Infinity) }),
  step('hide', 2, { index: fc.nat(20) }),
  step('reveal', 2),
  step('die', 1, { table }),
)

export const scripts = fc.record({
  size: fc.constantFrom(2, 3, 5, 6),
  steps: fc.array(steps, { maxLength: 70, size: 'max' }),
})

/** Plays a script on three tables that share a store, under fake timers. Resolves to the first promise broken. */
export async function playSteps(HighScores, { size, steps }) {
  const history = new History()
  // A row that a writer read can push another off with that writer's own, even if it has gone since.
  const noteStored = (reading = []) => history.noteStored([...store.records.values(), ...reading], size)
  const store = unreliableStore(noteStored)
  const open = (modes) =>
    HighScores.open({ storage: store.connect(modes), size, timeout: TIMEOUT, onProblem() {} })
  const start = async (modes) => {
    const opening = open(modes)
    await vi.advanceTimersByTimeAsync(TIMEOUT)
    return { modes, scores: await opening }
  }
  const writers = [await start({}), await start({}), await start({})]
  let runs = 0

  const ask = (calls, answer) => {
    const endings = calls.map((call) => history.begin(call))
    noteStored()
    answer.then(({ saved }) => endings.map((end) => end(saved)))
  }
  const enter = (rows, send) => {
    const entries = rows.map(({ id, score }) => ({ id, score, name: '---', data: ++runs }))
    ask(
      entries.map(({ id, score, data }) => ({ kind: 'submit', id, score, run: data })),
      send(entries),
    )
  }
  const actions = {
    submit: (row, { scores }) => enter([row], ([entry]) => scores.submit(entry)),
    import: ({ rows }, { scores }) => enter(rows, (entries) => scores.import(entries)),
    rename: ({ id }, { scores }, name = `N${++runs}`) =>
      ask([{ kind: 'rename', id, name }], scores.rename(id, name)),
    remove: ({ id }, { scores }) => ask([{ kind: 'remove', id }], scores.remove(id)),
    clear: (_, { scores }) => ask([{ kind: 'remove' }], scores.clear()),
    refresh: (_, { scores }) => void scores.refresh(),
    break: ({ method, fault }, { modes }) => Object.assign(modes, { [method]: fault }),
    mend: (_, { modes }) => Object.assign(modes, { list: 'none', put: 'none', remove: 'none' }),
    release: ({ index }) => store.held.splice(index % store.held.length, 1)[0]?.(),
    wait: () => vi.advanceTimersByTimeAsync(TIMEOUT),
    fill: ({ room }) => Object.assign(store, { capacity: store.records.size + room }),
    hide: ({ index }) => store.unreadable.add([...store.records.keys()][index % store.records.size]),
    reveal: () => store.unreadable.clear(),
    // What it has sent may still land. The one that takes its place opens under the same faults.
    async die({ table }, { modes }) {
      const same = { ...modes }
      Object.assign(modes, { list: 'hangs', put: 'hangs', remove: 'hangs' })
      writers[table] = await start(same)
    },
  }
  const read = async () => {
    const storage = { list: () => [...store.records], put() {}, remove() {} }
    return (await HighScores.open({ storage, size })).entries
  }

  for (const each of steps) {
    await actions[each.type](each, writers[each.table])
    await vi.advanceTimersByTimeAsync(1)
    const broken = history.brokenBy(await read())
    if (broken) return broken
  }

  // Once all is well again, every table saves what it has, and they agree.
  Object.assign(store, { capacity: Infinity }).unreadable.clear()
  for (const writer of writers) actions.mend({}, writer)
  for (const release of store.held.splice(0)) release()
  await vi.advanceTimersByTimeAsync(3 * TIMEOUT)
  await vi.advanceTimersByTimeAsync(LONGEST_RETRY)
  if (writers.some(({ scores }) => !scores.saved)) return 'a table does not retry by itself'
  for (const { scores } of writers) if (!(await scores.refresh()).saved) return 'a table stays unsaved'
  const entries = await read()
  for (const { scores } of writers) {
    await scores.refresh()
    if (JSON.stringify(scores.entries) !== JSON.stringify(entries)) return 'the tables disagree'
  }
  await writers[0].scores.import([])
  const names = [...store.records.values()].map((text) => JSON.parse(text)).filter(({ name }) => name)
  if (names.some(({ id, name }) => name !== entries.find((entry) => entry.id === id)?.name)) {
    return 'an old name stays in the store'
  }
  return history.brokenBy(entries)
}
