import assert from 'node:assert/strict'
import type * as Library from '@retro/highscores'
import { HighScores, memory, type ScoreStorage } from '@retro/highscores'
import { Random } from '@retro/seeded-maze'
import { raceAsync } from '../measure.js'
import { report } from '../report.js'

const SIZE = 1000
const SUBMITS = 50
const BURST = 10_000

const scoresOf = (table: HighScores): number[] => table.entries.map(({ score }) => score)

function randomRows(count: number, seed: string, least = 0): { name: string; score: number }[] {
  const random = new Random(seed)
  return Array.from({ length: count }, (_, index) => ({ name: `P${index}`, score: least + random.int(1e6) }))
}

/** Each submit ranks, and so pushes a row out of the store. */
export async function raceFullTable(released: typeof Library, defaultCount: number): Promise<void> {
  const on = (library: typeof Library) => async () => {
    const defaults = randomRows(defaultCount, 'defaults')
    const table = await library.HighScores.open({ storage: library.memory(), size: SIZE, defaults })
    await table.import(randomRows(SIZE, 'rows'))
    const rows = randomRows(SUBMITS, 'submits', 7e5)
    return async () => {
      for (const row of rows) assert((await table.submit(row)).saved)
      return scoresOf(table)
    }
  }
  const { oursMs, peerMs, ratio } = await raceAsync({
    ours: on({ ...released, HighScores, memory }),
    peer: on(released),
    check: assert.deepEqual,
    rounds: 5,
  })
  const [ours, peer] = [oursMs, peerMs].map((ms) => (ms / SUBMITS).toFixed(2))
  report({
    work: `A submit to a table of 1,000 with ${defaultCount} defaults, beside version 0.1.0`,
    measured: `${ours} ms against ${peer} ms, ${ratio.toFixed(1)} times as fast`,
    target: '5 times',
    met: ratio >= 5,
  })
}

export async function raceBurst(store: string, newStorage: () => ScoreStorage): Promise<void> {
  const rows = randomRows(BURST, 'burst')
  const best = rows.map(({ score }) => score).sort((a, b) => b - a)
  const by = (submitAll: (table: HighScores) => Promise<unknown>) => async () => {
    const options = { storage: newStorage(), size: 100 }
    const table = await HighScores.open(options)
    return async () => {
      await submitAll(table)
      return scoresOf(await HighScores.open(options))
    }
  }
  const { oursMs, peerMs, ratio } = await raceAsync({
    ours: by((table) => Promise.all(rows.map((row) => table.submit(row)))),
    peer: by(async (table) => {
      for (const row of rows) await table.submit(row)
    }),
    check(...stored) {
      for (const scores of stored) assert.deepEqual(scores, best.slice(0, 100))
    },
    rounds: 1,
  })
  report({
    work: `10,000 submits at once to a table of 100 on ${store}, beside one by one`,
    measured: `${oursMs.toFixed(0)} ms against ${peerMs.toFixed(0)} ms, all of the best stored`,
    target: 'faster',
    met: ratio > 1,
  })
}
