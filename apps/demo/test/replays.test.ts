import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Random } from '@retro/seeded-maze'
import fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { watchFile } from '../src/flow/replay.js'
import { INPUTS } from '../src/sim/input.js'
import { Playback } from '../src/sim/replay/playback.js'
import { Recorder } from '../src/sim/replay/recorder.js'
import { parseRecording } from '../src/sim/replay/recording.js'
import { decodeTrack, encodeTrack, extendTrack, unrollTrack } from '../src/sim/replay/track.js'
import { verify } from '../src/sim/replay/verify.js'
import { Run } from '../src/sim/run.js'
import { restoreRun, snapshotRun } from '../src/sim/snapshot.js'
import { Cabinet } from './flow/cabinet.js'

const folder = fileURLToPath(new URL('replays', import.meta.url))
const texts = Object.fromEntries(
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
)
const recordings = Object.values(texts).map(parseRecording)
const good = texts['beginner.json']
const edited = (changes) => JSON.stringify({ ...JSON.parse(good), ...changes })

test.each(Object.keys(texts))('%s verifies', (name) => {
  const { problem } = verify(new Playback(parseRecording(texts[name])))
  expect(
    problem,
    'If the rules have changed, raise RULES_VERSION and run `pnpm --filter deadbolt record`',
  ).toBeNull()
})

test('the recorded runs include two players and a fourth sector', () => {
  expect(recordings.map(({ options }) => options.players)).toContain(2)
  expect(Math.max(...recordings.map(({ wave }) => wave))).toBeGreaterThan(3)
})

test('a snapshot at any tick, through JSON, continues identically', () => {
  const stages = new Set()
  fc.assert(
    fc.property(
      fc.constantFrom(...recordings.map((recording) => new Playback(recording))),
      fc.noBias(fc.nat(2 ** 20)),
      (original, at) => {
        original.seek(at % original.length)
        stages.add(original.run.state.stage)
        const copy = new Run(original.run.options)
        restoreRun(copy, JSON.parse(JSON.stringify(snapshotRun(original.run))))
        const events = [[], []]
        for (let ticks = 0; ticks < 600 && !original.ended; ticks++) {
          events[0].push(copy.step(original.inputsAt(copy.state.tick)))
          events[1].push(original.step())
        }
        expect(events[0]).toEqual(events[1])
        expect(snapshotRun(copy)).toEqual(snapshotRun(original.run))
      },
    ),
    { seed: 7, numRuns: 200 },
  )
  expect([...stages].sort()).toEqual(['lock', 'room', 'scroll', 'tally'])
})

test('seeking, back or forth, lands where playing straight through does', () => {
  const recording = parseRecording(texts['two-players.json'])
  const seeker = new Playback(recording)
  fc.assert(
    fc.property(fc.integer({ min: -100, max: seeker.length + 100 }), (tick) => {
      const straight = new Playback(recording)
      for (let played = 0; played < tick; played++) straight.step()
      seeker.seek(tick)
      expect(snapshotRun(seeker.run)).toEqual(snapshotRun(straight.run))
    }),
    { seed: 7, numRuns: 25 },
  )
})

test('any inputs come back from a track as they went in', () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...INPUTS), fc.integer({ min: 1, max: 1500 }))),
      (stretches) => {
        const inputs = stretches.flatMap(([input, ticks]) => Array(ticks).fill(input))
        const track = []
        for (const input of inputs) extendTrack(track, input)
        expect(unrollTrack(decodeTrack(encodeTrack(track))).join()).toBe(
          inputs.map(({ code }) => code).join(),
        )
      },
    ),
    { seed: 7 },
  )
})

test('ten minutes at twelve changes of input a second, faster than hands keep up, fit in 16 KB', () => {
  const random = new Random('hands')
  const track = []
  while (track.length < 10 * 60 * 12) track.push({ code: random.int(18), ticks: random.between(2, 8) })
  const recording = {
    ...new Recorder({ seed: 'a seed of the usual length', players: 1 }).toRecording(),
    inputs: [encodeTrack(track)],
  }
  expect(JSON.stringify(recording).length).toBeLessThan(16_000)
})

const [track] = JSON.parse(good).inputs
const REFUSED = [
  ['cut off', good.slice(0, 200), /cut off/],
  ['empty', '', /not a Deadbolt replay/],
  ['foreign', '[{"name":"ADA","score":1}]', /not a Deadbolt replay/],
  ['null', 'null', /not a Deadbolt replay/],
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
  ['over 1 MB', good.padEnd(2 ** 20 + 1), /over 1 MB/],
]

describe('pnpm replay and the page', () => {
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
    await watchFile(cabinet.app, new Blob([saved]))
    await cabinet.press('up', 'up', 'up')
    cabinet.wait(cabinet.scene.playback.length / 8)
    expect(cabinet.scene).toMatchObject({ screen: 'replay', paused: true, playback: { run: { scores } } })
    expect(cabinet.rows).toEqual([])
  })

  test.each(REFUSED)('give the same one-line reason for %s', async (_, text, reason) => {
    const { app } = await Cabinet.open()
    await watchFile(app, new Blob([text]))
    expect(app.notice).toMatch(reason)
    expect(app.scene.screen).toBe('title')
    expect(replay(text)).toMatchObject({ status: 1, stderr: `${app.notice}\n` })
  })
})
