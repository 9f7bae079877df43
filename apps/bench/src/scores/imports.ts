import assert from 'node:assert/strict'
import { HighScores, memory, parseScores } from '@retro/highscores'
import { Random } from '@retro/seeded-maze'
import { race } from '../measure.js'
import { report } from '../report.js'

const BYTES = 10_000_000

const SHAPES: Record<string, (name: string, score: number) => unknown> = {
  'names and scores': (name, score) => ({ name, score }),
  pairs: (name, score) => [name, score],
  'an export': (name, score) => ({
    id: name,
    name,
    score,
    date: 1.7e12 + score,
    data: { wave: score % 9 },
    isDefault: false,
  }),
}

function fileOf(shape: (name: string, score: number) => unknown): string {
  const random = new Random('import')
  const rows: string[] = []
  for (let length = 1; length < BYTES; length += rows[rows.length - 1].length + 1) {
    rows.push(JSON.stringify(shape(`Player ${rows.length}`, random.int(1e7))))
  }
  // A round trip through bytes gives flat text, as reading a file does.
  return Buffer.from(`[${rows}]`).toString()
}

export async function raceImports(): Promise<void> {
  for (const [name, shape] of Object.entries(SHAPES)) {
    const text = fileOf(shape)
    const { oursMs, peerMs, ratio } = await race({
      async ours() {
        const table = await HighScores.open({ storage: memory(), size: 1000 })
        return () => table.import(parseScores(text))
      },
      peer: async () => async (): Promise<unknown[]> => JSON.parse(text),
      check: ({ imported, missed }, rows) => assert.deepEqual([imported, missed], [1000, rows.length - 1000]),
      rounds: 5,
    })
    report({
      work: `Importing 10 MB of ${name}`,
      measured: `${oursMs.toFixed(0)} ms, ${(1 / ratio).toFixed(1)} times the ${peerMs.toFixed(0)} ms of JSON.parse`,
      target: 'at most 8 times',
      met: 1 / ratio <= 8,
    })
  }
}
