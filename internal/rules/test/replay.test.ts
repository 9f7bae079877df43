import { checkRules, replayOf } from '@retro/replay'
import { Random } from '@retro/seeded-maze'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  BEGINNER,
  CLASSIC_RULES,
  ClassicRun,
  EXPERT,
  HEIST_RULES,
  playbackOf,
  playOut,
  recordingOf,
  rulesNamed,
  toRecording,
  verifyReplay,
} from '../src/index.js'
import { inputsOf } from '../testing/inputs-of.js'

const recordings = [
  { seed: 'beginner', skills: [BEGINNER] },
  { seed: 'expert', skills: [EXPERT] },
  { seed: 'two players', skills: [EXPERT, BEGINNER] },
].map((game) => recordingOf(playOut(game)))

test('verifyReplay returns a true recording, even after a byte order mark', () => {
  for (const recording of recordings)
    expect(verifyReplay(`\ufeff${JSON.stringify(recording)}`)).toEqual(recording)
})

test.each([0, 3, 999])('verifyReplay has no rule set for rules %i, and says so', (rules) => {
  expect(() => verifyReplay(JSON.stringify({ ...recordings[0], rules: `deadbolt ${rules}` }))).toThrow(
    `The replay was made under rules ${rules}, and this game has rules 1 and 2.`,
  )
})

test('a snapshot at any tick, through JSON, continues identically', () => {
  const stages = new Set()
  fc.assert(
    fc.property(
      fc.constantFrom(...recordings.map((recording) => [playbackOf(recording), inputsOf(recording)])),
      fc.noBias(fc.nat(2 ** 20)),
      ([original, inputs], at) => {
        original.seek(at % original.length)
        stages.add(original.game.run.state.stage)
        const copy = new ClassicRun(original.game.run.options)
        copy.restore(JSON.parse(JSON.stringify(original.game.run.snapshot())))
        const events = [[], []]
        for (let ticks = 0; ticks < 600 && !original.done; ticks++) {
          events[0].push(copy.step(inputs[copy.state.tick]))
          events[1].push(original.step())
        }
        expect(events[0]).toEqual(events[1])
        expect(copy.snapshot()).toEqual(original.game.run.snapshot())
      },
    ),
    { seed: 7, numRuns: 200 },
  )
  expect([...stages].sort()).toEqual(['lock', 'room', 'scroll', 'tally'])
})

test('seeking, back or forth, lands where playing straight through does', () => {
  const recording = recordings[2]
  const seeker = playbackOf(recording)
  fc.assert(
    fc.property(fc.integer({ min: -100, max: seeker.length + 100 }), (tick) => {
      const straight = playbackOf(recording)
      for (let played = 0; played < tick; played++) straight.step()
      seeker.seek(tick)
      expect(seeker.game.run.snapshot()).toEqual(straight.game.run.snapshot())
    }),
    { seed: 7, numRuns: 25 },
  )
})

test.each([CLASSIC_RULES, HEIST_RULES])('the rules %s can be replayed', (rules) => {
  const until = ({ state }) => state.wave === 2 && state.tick - state.stageSince > 200
  const replay = recordingOf(playOut({ rules, seed: 'checked', skills: [EXPERT, EXPERT], until }))
  expect(replay.wave).toBe(2)
  checkRules(rulesNamed(rules), { runs: 2, steps: 200, options: { players: 2 }, replays: [replay] })
})

test('any inputs come out of a recording of format 1 as they went in', () => {
  const stretches = fc.array(fc.tuple(fc.nat(23), fc.integer({ min: 1, max: 1500 })))
  const written = ([code, ticks]) =>
    String.fromCharCode(97 + code) + (ticks > 1 ? ticks.toString(36).toUpperCase() : '')
  fc.assert(
    fc.property(stretches, (list) => {
      const both = [list, [...list].reverse()]
      const recording = toRecording({
        ...{ format: 'deadbolt-replay', version: 1, rules: 1, seed: 'old', options: { players: 2 } },
        ...{ scores: [0, 0], wave: 1, inputs: both.map((each) => each.map(written).join('')) },
      })
      const inputs = inputsOf(recording)
      for (const [player, each] of both.entries()) {
        const codes = each.flatMap(([code, ticks]) => Array(ticks).fill(code))
        expect(inputs.map((tick) => tick[player].code).join()).toBe(codes.join())
      }
    }),
    { seed: 7 },
  )
})

test('ten minutes at twelve changes of input a second, faster than hands keep up, fit in 16 KB', () => {
  const random = new Random('hands')
  const inputs = Array.from({ length: 10 * 60 * 12 }, () =>
    Array(random.between(2, 8)).fill({ first: random.int(18) }),
  )
  const replay = replayOf(rulesNamed(CLASSIC_RULES), { seed: 'a seed of the usual length' }, inputs.flat())
  expect(JSON.stringify(replay).length).toBeLessThan(16_000)
})
