import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Recorder } from '@retro/replay'
import {
  CLASSIC_RULES,
  HEIST_RULES,
  parseRecording,
  recordingOf,
  rulesNamed,
  verifyReplay,
} from '@retro/rules'
import { afterAll, describe, expect, test } from 'vitest'
import { Cabinet } from './cabinet.js'

const folder = fileURLToPath(new URL('replays', import.meta.url))
const texts = Object.fromEntries(
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
)
const recordings = Object.values(texts).map(parseRecording)
const good = texts['beginner.json']
const edited = (changes) => JSON.stringify({ ...JSON.parse(good), ...changes })

test.each(Object.keys(texts))('%s verifies', (name) => {
  expect(
    () => verifyReplay(texts[name]),
    'If the rules have changed, see "Change the rules" in docs/architecture.md',
  ).not.toThrow()
})

test.each([CLASSIC_RULES, HEIST_RULES])(
  'the runs recorded under %s include two players and a fifth wave',
  (rules) => {
    const fresh = recordings.filter((recording) => recording.rules === rules && !recording.options.continued)
    expect(fresh.map(({ options }) => options.players)).toContain(2)
    expect(Math.max(...fresh.map(({ wave }) => wave))).toBeGreaterThan(4)
  },
)

const OF_FORMAT_1 = Object.keys(texts).filter((name) => 'format' in JSON.parse(texts[name]))

test.each(OF_FORMAT_1)('%s, of format 1, becomes what recording its inputs gives now', (name) => {
  const { version, format, inputs } = JSON.parse(texts[name])
  const recording = parseRecording(texts[name])
  expect([format, version, recording.options.players]).toEqual(['deadbolt-replay', 1, inputs.length])
  expect(recordingOf(Recorder.resume(rulesNamed(recording.rules), recording))).toEqual(recording)
  expect(parseRecording(JSON.stringify(recording))).toEqual(recording)
})

test('one recorded run is a continued one', () => {
  expect(recordings.filter(({ rules, options }) => rules === HEIST_RULES && options.continued)).toHaveLength(
    1,
  )
})

const [track] = JSON.parse(good).inputs
const migrated = parseRecording(good)
const later = (changes) => JSON.stringify({ ...migrated, ...changes })
const REFUSED = [
  ['cut off', good.slice(0, 200), /cut off/],
  ['a higher claim', edited({ scores: [999_999] }), /claims 999999 in wave \d+, but reaches \d+ in wave/],
  ['a later wave', edited({ wave: 40 }), /claims \d+ in wave 40/],
  ['another seed', edited({ seed: 'other' }), /but reaches/],
  ['inputs taken off', edited({ inputs: [track.replace(/[a-x][^a-x]*$/, '')] }), /stop before the game ends/],
  ['inputs added', edited({ inputs: [`${track}a9`] }), /go on after the game ends/],
  ['garbled inputs', edited({ inputs: [`${track}?`] }), /"inputs" is missing or wrong/],
  ['three players', edited({ options: { players: 3 } }), /"options" is missing or wrong/],
  ['scores as text', edited({ scores: ['1\n2'] }), /"scores" is missing or wrong/],
  ['other rules', edited({ rules: 999 }), /made under rules 999/],
  ['a later format', edited({ version: 2 }), /in format 2/],
  ['over six hours', edited({ inputs: [`e${(6 * 3600 * 60 + 1).toString(36).toUpperCase()}`] }), /six hours/],
  ['endless', edited({ inputs: [`e${'Z'.repeat(500)}`] }), /six hours/],
  ['a cut in the later format', JSON.stringify(migrated).slice(0, 200), /cut off/],
  [
    'a higher claim in the later format',
    later({ scores: [999_999] }),
    /claims 999999 in wave \d+, but reaches/,
  ],
  ['a higher result', later({ result: { ...migrated.result, score: 999_999 } }), /claims a score of 999999/],
  ['a garbled track', later({ inputs: { ...migrated.inputs, first: '?' } }), /damaged: inputs.first must be/],
  ['over six hours of steps', later({ steps: 6 * 3600 * 60 + 1 }), /six hours/],
  ['over 1 MB', good.padEnd(2 ** 20 + 1), /over 1 MB/],
]

describe('pnpm replay, verifyReplay and the page', () => {
  const scratch = mkdtempSync(join(tmpdir(), 'deadbolt-'))
  afterAll(() => rmSync(scratch, { recursive: true }))

  function replay(text) {
    writeFileSync(join(scratch, 'run.json'), text)
    return spawnSync(process.execPath, ['--import', 'tsx', 'tools/replay.ts', 'run.json'], {
      encoding: 'utf8',
      env: { ...process.env, INIT_CWD: scratch },
    })
  }

  test('accept a true recording, however an editor saved it', async () => {
    const saved = `\ufeff${JSON.stringify(JSON.parse(good), null, 2).replaceAll('\n', '\r\n')}`
    const { scores, wave } = JSON.parse(good)
    expect(replay(saved)).toMatchObject({ status: 0, stdout: `Verified: ${scores} in wave ${wave}.\n` })

    const cabinet = await Cabinet.open()
    await cabinet.drop(saved)
    await cabinet.press('up', 'up', 'up')
    cabinet.wait(cabinet.screen.playback.length / 8)
    expect(cabinet.screen).toMatchObject({
      name: 'replay',
      paused: true,
      playback: { game: { run: { scores } } },
    })
    expect(cabinet.rows).toEqual([])
  })

  // The page reads other kinds of file too, and has its own words for these.
  test.each(['', '[{"name":"ADA","score":1}]', 'null'])('do not take %j for a replay', (text) => {
    expect(() => verifyReplay(text)).toThrow(/not a Deadbolt replay/)
    expect(replay(text)).toMatchObject({ status: 1, stderr: expect.stringMatching(/not a Deadbolt replay/) })
  })

  test.each(REFUSED)('give the same one-line reason for %s', async (_, text, reason) => {
    const cabinet = await Cabinet.open()
    await cabinet.drop(text)
    const { app } = cabinet
    expect(app.notice).toMatch(reason)
    expect(app.screen.name).toBe('title')
    expect(() => verifyReplay(text)).toThrow(
      expect.objectContaining({ name: 'ReplayError', message: app.notice }),
    )
    expect(replay(text)).toMatchObject({ status: 1, stderr: `${app.notice}\n` })
  })
})
