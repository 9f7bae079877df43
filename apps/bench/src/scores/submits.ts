import assert from 'node:assert/strict'
import { HighScores, type ScoreStorage } from '@retro/highscores'
import { Random } from '@retro/seeded-maze'
import { race } from '../measure.js'
import { report } from '../report.js'

const BURST = 10_000

const scoresOf = (table: HighScores): number[] => table.entries.map(({ score }) => score)

function randomRows(count: number, seed: string): { name: string; score: number }[] {
  const random = new Random(seed)
  return Array.from({ length: count }, (_, index) => ({ name: `P${index}`, score: random.int(1e6) }))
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
  const { oursMs, peerMs, ratio } = await race({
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
