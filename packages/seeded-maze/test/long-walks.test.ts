import { spawnSync } from 'node:child_process'
import { expect, it } from 'vitest'

const SOURCE = new URL('../src/index.ts', import.meta.url)
const STRIP =
  '{ size: 30000, neighbours: (cell) => [-1, cell < 29999 ? cell + 1 : -1, -1, cell - 1], outline: () => [] }'

// In a process of their own, as Vitest's imports make these 400 million steps five times as slow.
it.each([
  ['squares', 'generateMaze({ width: 1, height: 30000, seed: 1, algorithm: wilson })'],
  ['a grid', `generateGridMaze({ grid: ${STRIP}, seed: 1, algorithm: wilson })`],
])('gives up on a wilson walk on %s that is too long, and names kruskal', (_, call) => {
  const program = `import { generateGridMaze, generateMaze, wilson } from '${SOURCE}'; ${call}`
  const { stderr } = spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program])
  expect(`${stderr}`).toMatch(/Error: .*415000000 steps.*use kruskal/)
})
