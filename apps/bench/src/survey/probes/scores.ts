import type { HighScores, ScoreStorage } from '@retro/highscores'
import { grows, listOf, type Probe, type Retro, same } from '../probe.js'

const rowsOf = (count: number): { name: string; score: number; data: { wave: number } }[] =>
  listOf(count, (row) => ({ name: `Zoë ${row}`, score: row % 7, data: { wave: row } }))

async function fullTable(retro: Retro, storage: ScoreStorage, size: number): Promise<HighScores> {
  const table = await retro.HighScores.open({ storage, size, ties: 'shared', timeout: 60_000 })
  await table.import(rowsOf(size))
  return table
}

/** A table on one kind of store. A call reads the whole store, so its job grows with the table. */
export function storeProbes(retro: Retro, store: string, newStorage: () => ScoreStorage): Probe[] {
  return [
    grows(`HighScores on ${store}: open`, 100, async (size) => {
      const storage = newStorage()
      ;(await fullTable(retro, storage, size)).close()
      return async () => (await retro.HighScores.open({ storage, size })).close()
    }),
    grows(`HighScores on ${store}: a new best score`, 100, async (size) => {
      const table = await fullTable(retro, newStorage(), size)
      let score = 10
      return () => table.submit({ name: 'ADA', score: score++ })
    }),
  ]
}

export function scoreProbes(retro: Retro): Probe[] {
  const { memory, parseScores, InitialsPicker } = retro
  const onTable =
    (work: (table: HighScores) => unknown): Probe['prepare'] =>
    async (size) => {
      const table = await fullTable(retro, memory(), size)
      return () => work(table)
    }
  const parsing = (shape: string, write: (rows: ReturnType<typeof rowsOf>) => string): Probe =>
    grows(`parseScores: ${shape}`, 1000, (count) => {
      const text = write(rowsOf(count))
      return () => parseScores(text)
    })
  let renames = 0
  return [
    ...storeProbes(retro, 'memory', memory),
    same(
      'HighScores: rankOf',
      100,
      onTable((table) => table.rankOf(0)),
    ),
    grows(
      'HighScores: rename',
      100,
      onTable((table) => table.rename(table.entries[0].id, `BO ${renames++}`)),
    ),
    grows(
      'HighScores: refresh',
      100,
      onTable((table) => table.refresh()),
    ),
    grows(
      'HighScores: import and clear',
      100,
      (size) => async () => (await fullTable(retro, memory(), size)).clear(),
    ),
    grows('HighScores: remove every row at once', 100, (size) => async () => {
      const table = await fullTable(retro, memory(), size)
      await Promise.all(table.entries.map(({ id }) => table.remove(id)))
    }),
    grows('HighScores: submit many at once', 100, (size) => async () => {
      const table = await retro.HighScores.open({ storage: memory(), size })
      await Promise.all(rowsOf(size).map((row) => table.submit(row)))
    }),
    grows('HighScores: the size of data', 500, async (moves) => {
      const table = await fullTable(retro, memory(), 8)
      const data = listOf(moves, (move) => ({ x: move % 99 }))
      let score = 10
      return () => table.submit({ name: 'ADA', score: score++, data })
    }),
    parsing('an export', (rows) => JSON.stringify(rows)),
    parsing('JSON Lines', (rows) => rows.map((row) => JSON.stringify(row)).join('\r\n')),
    parsing('a sheet with quotes and dates', (rows) =>
      ['Name;Score;Date', ...rows.map(({ name, score }) => `"${name}";1 00${score},5;2026-03-04`)].join(
        '\r\n',
      ),
    ),
    grows('InitialsPicker: a large alphabet', 100, (letters) => {
      const alphabet = listOf(letters + 1, (letter) => String.fromCodePoint(0x4e00 + letter)).join('')
      return () => {
        const picker = new InitialsPicker({ alphabet })
        picker.down()
        picker.type('一')
        return picker.confirm()
      }
    }),
  ]
}
