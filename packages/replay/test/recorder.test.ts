import fc from 'fast-check'
import { expect, test } from 'vitest'
import { defineRules, Playback, Recorder, replayOf, verify } from '../src/index.js'
import stored from './fixtures/replay-v1.json'
import { INPUT, inputLists, rulesOf, SEEDED, throughJson, Walk, walk } from './games.js'

const echo = (input, more = {}) =>
  defineRules({ name: 'echo', input, start: (setup) => ({ setup, step: (each) => each }), ...more })

function playedBack(rules, replay) {
  const playback = new Playback(rules, throughJson(replay))
  return Array.from({ length: playback.length }, () => playback.step())
}

test('any inputs, in any ranges, come back exactly as the game first got them', () => {
  const bound = fc.oneof(
    fc.integer({ min: -4, max: 4 }),
    fc.integer({ min: -(2 ** 52) + 1, max: 2 ** 52 - 1 }),
  )
  const field = fc.oneof(
    fc.constant('button'),
    fc.tuple(bound, bound).map((range) => range.sort((a, b) => a - b)),
  )
  const value = fc.oneof(bound, fc.double({ noNaN: true }), fc.constantFrom(undefined, -0, -0.2))
  const holds = fc.array(fc.tuple(fc.array(value, { maxLength: 4 }), fc.integer({ min: 1, max: 70 })))
  fc.assert(
    fc.property(fc.array(field, { maxLength: 4 }), holds, (fields, list) => {
      const rules = echo({ ...fields })
      const inputs = list.flatMap(([values, steps]) => Array(steps).fill({ ...values }))
      const run = new Recorder(rules, { seed: 1 })
      const given = inputs.map((input) => run.step(input))
      expect(playedBack(rules, run.replay())).toEqual(given)
      expect(replayOf(rules, { seed: 1 }, inputs)).toEqual(run.replay())
    }),
    { ...SEEDED, numRuns: 500 },
  )
})

test('step rounds, clamps and fills in, and refuses what is no input', () => {
  const run = new Recorder(echo({ ...INPUT, gear: [2, 5] }), { seed: 'cat' })
  expect(run.step({ fire: true, turn: -7, aim: 37.6 })).toEqual({ fire: true, turn: -1, aim: 38, gear: 2 })
  expect(run.step({ turn: -0.2, aim: Infinity, jump: true })).toEqual({
    fire: false,
    turn: 0,
    aim: 255,
    gear: 2,
  })
  expect(() => run.step({ fire: true, aim: Number.NaN })).toThrow('input.aim must be a number, got NaN')
  expect(() => run.step({ turn: '1' })).toThrow(TypeError)
  expect(() => run.step({ fire: Number.NaN })).toThrow('input.fire must be true or false')
  expect(run.steps).toBe(2)
})

test('a game may change its input and its options, and no replay is the worse', () => {
  const rules = rulesOf(({ options }) => {
    options.length++
    const game = new Walk({ seed: 1, options })
    return {
      get result() {
        return game.result
      },
      step(input) {
        game.step(input)
        input.aim++
      },
    }
  })
  const options = { length: 4 }
  const run = new Recorder(rules, { seed: -0, options })
  options.length = 9
  while (!run.game.result) run.step({ aim: 5 })
  const replay = run.replay()
  expect(replay).toStrictEqual(throughJson(replay))
  expect([verify(rules, replay), replay.options, replay.steps]).toEqual([run.game.result, { length: 4 }, 5])
})

test('steps after the result are played and not recorded, and the first result stands', () => {
  const run = new Recorder(walk, { seed: 'cat', options: { length: 2 } })
  expect(run.replay()).not.toHaveProperty('result')
  run.step()
  run.step()
  const replay = run.replay()
  expect([run.step({ aim: 9 }), run.steps, run.replay()]).toEqual([3, 2, replay])
  expect(verify(walk, replay).details.steps).toBe(2)
})

test('a run that is saved and resumed at any steps verifies as one', () => {
  fc.assert(
    fc.property(inputLists(), fc.array(fc.nat(300)), (inputs, stops) => {
      const setup = { seed: 7, player: 'ada', options: { length: inputs.length } }
      const whole = new Recorder(walk, setup)
      let resumed = new Recorder(walk, setup)
      for (const [step, input] of inputs.entries()) {
        if (stops.includes(step)) resumed = Recorder.resume(walk, throughJson(resumed.replay()))
        for (const run of [whole, resumed]) run.step(input)
      }
      expect(resumed.replay()).toEqual(whole.replay())
      expect(verify(walk, throughJson(resumed.replay()))).toEqual(whole.game.result)
    }),
    SEEDED,
  )
})

test('a run that passes maxSteps plays on, and nothing opens its replay', () => {
  const rules = rulesOf(walk.start, { maxSteps: 99 })
  const run = new Recorder(rules, { seed: 1 })
  while (!run.game.result) run.step()
  for (const open of [verify, Recorder.resume, (...args) => new Playback(...args)]) {
    expect(() => open(rules, run.replay())).toThrow(
      expect.objectContaining({ name: 'ReplayError', code: 'too-long' }),
    )
  }
})

test('a stored replay verifies, with its fields declared in any order', () => {
  const reordered = rulesOf(walk.start, { input: { aim: INPUT.aim, turn: INPUT.turn, fire: INPUT.fire } })
  for (const rules of [walk, reordered]) expect(verify(rules, stored)).toEqual(stored.result)
})

test('an hour of buttons is under 40 KB, and ten minutes of aiming under 24 KB', () => {
  const dice = fc.sample(fc.noBias(fc.nat(199)), { ...SEEDED, numRuns: 216_000 })
  const held = { 0: false, 1: false, 2: false, 3: false }
  const presses = dice.map((roll) => ({
    ...(roll < 20 ? Object.assign(held, { [roll % 4]: !held[roll % 4] }) : held),
  }))
  let aim = 0
  const aims = dice.slice(0, 36_000).map((roll) => {
    aim = (aim + (roll % 5) + 254) % 256
    return { aim }
  })
  const bytes = (input, inputs) => JSON.stringify(replayOf(echo(input), { seed: 1 }, inputs)).length
  expect(bytes({ ...Array(4).fill('button') }, presses)).toBeLessThan(40_000)
  expect(bytes({ aim: [0, 255] }, aims)).toBeLessThan(24_000)
})

test.each([
  [() => rulesOf(walk.start, { name: '' }), /^name must be/],
  [() => rulesOf(undefined), /^start must be a function/],
  [() => rulesOf(walk.start, { maxSteps: 0 }), /^maxSteps must be/],
  ...[[0, 0.5], [1, 0], [0], [0, 1, 2], [-(2 ** 52), 2 ** 52], 'axis'].map((aim) => [
    () => echo({ aim }),
    /^input.aim must be 'button', or whole numbers/,
  ]),
  [() => new Recorder(walk, {}), /^seed must be/],
  [() => new Recorder(walk, { seed: Number.NaN }), /^seed must be/],
  [() => new Recorder(walk, { seed: 1, player: 5 }), /^player must be/],
  [() => new Recorder(walk, { seed: 1, options: { at: new Date() } }), /in options must be plain JSON/],
  [
    () =>
      new Recorder(
        rulesOf(() => {}),
        { seed: 1 },
      ),
    /^the game's step must be a function/,
  ],
])('%s is refused', (attempt, message) => {
  expect(attempt).toThrow(message)
})
