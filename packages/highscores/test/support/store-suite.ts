import { HighScores } from '../../src/index.js'

// The cases run in Node and inside a page, so they bring their own assertion.
function same(actual, expected) {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)]
  if (got !== wanted) throw new Error(`expected ${wanted?.slice(0, 500)}, got ${got?.slice(0, 500)}`)
}

const listed = async (storage) => [...(await storage.list())].sort()
const withoutRemovals = (records) => records.filter(([, text]) => !text.includes('"kind":"removal"'))
const rows = (table) => table.entries.map(({ name, score }) => `${name} ${score}`)

/** Opens a table for one piece of work, and fails if the store gave any trouble. */
async function withTable(storage, options, work) {
  const problems = []
  const table = await HighScores.open({
    storage,
    timeout: 60_000,
    onProblem: (it) => problems.push(it.message),
    ...options,
  })
  try {
    return await work(table)
  } finally {
    table.close()
    await table.refresh()
    if (!options.onProblem) same(problems, [])
  }
}

/** What every store must do. `store(name)` opens the store of that name, which is empty when a case begins. */
export const storeSuite = {
  async 'starts empty, then puts, replaces and removes'(store) {
    const storage = store('game')
    same(await listed(storage), [])
    await storage.remove('missing')
    await storage.put('a', 'one')
    await storage.put('b-2', 'two')
    await storage.put('a', 'three')
    same(await listed(store('game')), [
      ['a', 'three'],
      ['b-2', 'two'],
    ])
    await storage.remove('a')
    await storage.remove('a')
    same(await listed(store('game')), [['b-2', 'two']])
  },

  async 'returns any text exactly, under any allowed key'(store) {
    const records = [
      ['-', ''],
      ['0', '12'],
      ['constructor', '{"name":"Zoë 👾 日本"}\r\n\0'],
      ['z'.repeat(64), 'é'.repeat(70_000)],
    ]
    await Promise.all(records.map(([key, text]) => store('game').put(key, text)))
    same(await listed(store('game')), records)
  },

  async 'keeps stores apart, even where one name starts with another'(store) {
    const names = ['game', 'game2', 'game-a', 'game:a', 'game.a', 'gam*', 'jeu é']
    for (const name of names) await withTable(store(name), {}, (table) => table.submit({ name, score: 1 }))
    await withTable(store('game'), {}, async (table) => {
      same(rows(table), ['game 1'])
      same(await table.clear(), { saved: true })
    })
    same(withoutRemovals(await listed(store('game'))), [])
    for (const name of names.slice(1)) same(await withTable(store(name), {}, rows), [`${name} 1`])
  },

  async 'keeps a table with names, ties and 256 KiB of data over a reopening'(store) {
    const before = await withTable(store('game'), {}, async (table) => {
      const { id, saved } = await table.submit({ name: '---', score: 5, data: 'r'.repeat(262_142) })
      same(saved, true)
      await table.submit({ name: 'ABE', score: 5 })
      await table.submit({ name: 'OUT', score: 9, id: '../any: string' })
      same(await table.rename(id, 'Zoë 👾'), { saved: true })
      same(await table.remove('../any: string'), { saved: true })
      same(rows(table), ['Zoë 👾 5', 'ABE 5'])
      return table.entries
    })
    same(await withTable(store('game'), {}, (table) => table.entries), before)
  },

  async 'does not grow with the number of submits'(store) {
    await withTable(store('game'), { size: 3 }, async (table) => {
      for (let score = 1; score <= 20; score++) await table.submit({ name: 'ADA', score })
      same(rows(table), ['ADA 20', 'ADA 19', 'ADA 18'])
    })
    same((await listed(store('game'))).length, 3)
  },

  async 'gives one row, the better, for an id that two tables submit at once'(store) {
    await withTable(store('game'), {}, (first) =>
      withTable(store('game'), {}, (second) =>
        Promise.all([
          first.submit({ id: 'run', name: 'ADA', score: 100 }),
          second.submit({ id: 'run', name: 'ADA', score: 200 }),
        ]),
      ),
    )
    same(await withTable(store('game'), {}, rows), ['ADA 200'])
  },

  async 'holds no old name once a rename is saved'(store) {
    const storage = store('game')
    await withTable(storage, {}, async (table) => {
      await table.submit({ id: 'run', name: 'FIRST', score: 1, data: { wave: 2 } })
      await table.import([{ name: 'IMPORTED', score: 1 }])
      await table.rename('run', 'SECOND')
      for (const { id } of table.entries) same(await table.rename(id, 'NEW'), { saved: true })
    })
    same(/FIRST|SECOND|IMPORTED/.exec(`${await listed(storage)}`), null)
    await withTable(storage, {}, async (table) => {
      same(rows(table), ['NEW 1', 'NEW 1'])
      same(table.entries[0].data, { wave: 2 })
    })
  },

  async 'skips damaged and later records, reports each once and leaves them'(store) {
    const storage = store('game')
    await withTable(storage, {}, (table) => table.submit({ name: 'ADA', score: 1 }))
    const [[, good]] = await listed(storage)
    const bad = [
      ['cut', good.slice(0, good.length / 2)],
      ['later', good.replace('"version":2', '"version":3')],
    ]
    for (const [key, text] of bad) await storage.put(key, text)
    const kinds = []
    await withTable(storage, { size: 1, onProblem: ({ kind }) => kinds.push(kind) }, async (table) => {
      same(rows(table), ['ADA 1'])
      same((await table.submit({ name: 'BO', score: 2 })).saved, true)
      same(await table.clear(), { saved: true })
    })
    same(kinds, ['record', 'record'])
    same(withoutRemovals(await listed(storage)), bad)
  },
}
