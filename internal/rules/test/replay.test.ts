import { Random } from '@retro/seeded-maze'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ClassicRun } from '../src/classic/classic-run.js'
import { INPUTS } from '../src/common/input.js'
import { playOut } from '../src/pilot/play-out.js'
import { BEGINNER, EXPERT } from '../src/pilot/skills.js'
import { Playback } from '../src/replay/playback.js'
import { Recorder } from '../src/replay/recorder.js'
import { ReplayError } from '../src/replay/recording.js'
import { decodeTrack, encodeTrack, extendTrack, unrollTrack } from '../src/replay/track.js'
import { verifyReplay } from '../src/replay/verify.js'

const recordings = [
  { seed: 'beginner', skills: [BEGINNER] },
  { seed: 'expert', skills: [EXPERT] },
  { seed: 'two players', skills: [EXPERT, BEGINNER] },
].map((game) => playOut(game).toRecording())

test('verifyReplay returns a true recording, even after a byte order mark', () => {
  for (const recording of recordings)
    expect(verifyReplay(`\ufeff${JSON.stringify(recording)}`)).toEqual(recording)
})

test.each([0, 3, 999])('verifyReplay has no rule set for rules %i, and says so', (rules) => {
  expect(() => verifyReplay(JSON.stringify({ ...recordings[0], rules }))).toThrow(
    new ReplayError(`The replay was made under rules ${rules}, and this game has rules 1 and 2.`),
  )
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
        const copy = new ClassicRun(original.run.options)
        copy.restore(JSON.parse(JSON.stringify(original.run.snapshot())))
        const events = [[], []]
        for (let ticks = 0; ticks < 600 && !original.ended; ticks++) {
          events[0].push(copy.step(original.inputsAt(copy.state.tick)))
          events[1].push(original.step())
        }
        expect(events[0]).toEqual(events[1])
        expect(copy.snapshot()).toEqual(original.run.snapshot())
      },
    ),
    { seed: 7, numRuns: 200 },
  )
  expect([...stages].sort()).toEqual(['lock', 'room', 'scroll', 'tally'])
})

test('seeking, back or forth, lands where playing straight through does', () => {
  const recording = recordings[2]
  const seeker = new Playback(recording)
  fc.assert(
    fc.property(fc.integer({ min: -100, max: seeker.length + 100 }), (tick) => {
      const straight = new Playback(recording)
      for (let played = 0; played < tick; played++) straight.step()
      seeker.seek(tick)
      expect(seeker.run.snapshot()).toEqual(straight.run.snapshot())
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
    ...new Recorder(new ClassicRun({ seed: 'a seed of the usual length', players: 1 })).toRecording(),
    inputs: [encodeTrack(track)],
  }
  expect(JSON.stringify(recording).length).toBeLessThan(16_000)
})
