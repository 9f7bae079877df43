import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { Worker } from 'node:worker_threads'
import { buildSync } from 'esbuild'
import { expect, test, vi } from 'vitest'
import { Playback, Recorder, ReplayError, verify } from '../src/index.js'
import good from './fixtures/replay-v1.json'
import { rulesOf, walk } from './games.js'

function codeOf(open) {
  try {
    open()
  } catch (error) {
    expect(error).toBeInstanceOf(ReplayError)
    expect(error.message).toMatch(/^The replay[^\n]{1,200}\.$/)
    return error.code
  }
}

const { inputs, result, steps } = good

test.each([
  ['damaged', null],
  ['damaged', [good]],
  ['damaged', JSON.stringify(good)],
  ['damaged', { ...good, version: 2 }],
  ['damaged', { ...good, steps: -1 }],
  ['damaged', { ...good, steps: 1 }],
  ['damaged', { ...good, seed: {} }],
  ['damaged', { ...good, options: { length: 'long' } }],
  ['damaged', { ...good, options: JSON.parse(`${'['.repeat(50_000)}${']'.repeat(50_000)}`) }],
  ['damaged', { ...good, inputs: { ...inputs, aim: undefined } }],
  ['damaged', { ...good, inputs: { ...inputs, padding: '' } }],
  ['damaged', { ...good, inputs: { ...inputs, aim: `${inputs.aim}AAA` } }],
  ['damaged', { ...good, inputs: { ...inputs, turn: 'é' } }],
  ['other-rules', { ...good, rules: 'walk 2', inputs: {} }],
  ['too-long', { ...good, steps: 216_001 }],
])('%s is what verify, Playback and resume all say of case %#', (code, replay) => {
  const opens = [
    () => verify(walk, replay),
    () => new Playback(walk, replay),
    () => Recorder.resume(walk, replay),
  ]
  expect(opens.map(codeOf)).toEqual([code, code, code])
})

test.each([
  ['differs', { ...good, result: undefined }],
  ['unfinished', { ...good, result: undefined, options: { length: steps + 1 } }],
  ['unfinished', { ...good, options: { length: steps + 1 } }],
  ['differs', { ...good, steps: steps + 1 }],
  ['differs', { ...good, seed: 'dog' }],
  ['differs', { ...good, player: 'bo' }],
  ['differs', { ...good, result: null }],
  ['differs', { ...good, result: { ...result, score: result.score + 1 } }],
  ['differs', { ...good, result: { ...result, tieBreak: 0 } }],
  ['differs', { ...good, result: { ...result, details: { steps, ships: { 0: 'a', 1: 'b' } } } }],
  [undefined, { ...good, result: { details: { ships: ['a', 'b'], steps }, score: result.score } }],
])('%s is what verify says of result %#', (code, replay) => {
  expect(codeOf(() => verify(walk, replay))).toBe(code)
  expect(codeOf(() => new Playback(walk, replay).verify())).toBe(code)
})

test('a game that throws makes its replay damaged, with the cause', () => {
  const cause = new Error('no such ship')
  const step = vi.fn().mockImplementation(() => {
    throw cause
  })
  expect(() =>
    verify(
      rulesOf(() => ({ step })),
      good,
    ),
  ).toThrow(expect.objectContaining({ code: 'damaged', cause }))
})

test('a damaged replay gives a ReplayError or its true result, in little memory and few steps', async () => {
  const entryPoints = [fileURLToPath(new URL('fuzz.ts', import.meta.url))]
  const [{ text }] = buildSync({ entryPoints, bundle: true, platform: 'node', write: false }).outputFiles
  const worker = new Worker(text, { eval: true, resourceLimits: { maxOldGenerationSizeMb: 24 } })
  const [outcomes] = await once(worker, 'message')
  expect(Object.keys(outcomes).sort()).toEqual([
    'damaged',
    'differs',
    'other-rules',
    'too-long',
    'true',
    'unfinished',
  ])
})
