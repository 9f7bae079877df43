// Runs in a worker with little memory, and reports how often each outcome came.
import { deepStrictEqual, ok } from 'node:assert'
import { parentPort } from 'node:worker_threads'
import fc from 'fast-check'
import { Playback, ReplayError, verify } from '../src/index.js'
import good from './fixtures/replay-v1.json'
import { rulesOf, SEEDED, Walk } from './games.js'

const MAX_STEPS = 5000

class CountedWalk extends Walk {
  step(input) {
    ok(this.state.steps < MAX_STEPS && Math.abs(input.turn) <= 1 && input.aim >= 0 && input.aim <= 255)
    return super.step(input)
  }
}
const rules = rulesOf((setup) => new CountedWalk(setup), { maxSteps: MAX_STEPS })

const characters = fc.string({ unit: fc.constantFrom(...'AAAAABgw0_-=é') })
const number = fc.oneof(fc.nat(300), fc.constantFrom(MAX_STEPS, MAX_STEPS + 1, 2 ** 31, 2 ** 53 - 1, 1e308))
const junk = fc.oneof(
  fc.jsonValue(),
  number,
  characters,
  number.map((length) => ({ length })),
)
const damage = fc.oneof(
  fc.tuple(fc.constantFrom(...Object.keys(good), '__proto__'), junk).map(([key, value]) => (replay) => ({
    ...replay,
    [key]: value,
  })),
  fc
    .tuple(
      fc.constantFrom(...Object.keys(good.inputs)),
      fc.nat(60),
      fc.nat(3),
      characters,
      fc.constantFrom(1, 1, 5000),
    )
    .map(([field, at, cut, text, times]) => (replay) => {
      const track = good.inputs[field]
      return {
        ...replay,
        inputs: { ...good.inputs, [field]: track.slice(0, at) + text.repeat(times) + track.slice(at + cut) },
      }
    }),
)

function outcomeOf(replay) {
  try {
    const result = verify(rules, replay)
    const playback = new Playback(rules, replay)
    playback.seek(Infinity)
    deepStrictEqual([result, playback.position], [playback.game.result, replay.steps])
    return 'true'
  } catch (error) {
    if (!(error instanceof ReplayError) || error.cause?.name === 'AssertionError') throw error
    return error.code
  }
}

const outcomes = {}
fc.assert(
  fc.property(fc.array(damage, { minLength: 1, maxLength: 3 }), (list) => {
    const outcome = outcomeOf(JSON.parse(JSON.stringify(list.reduce((replay, each) => each(replay), good))))
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1
  }),
  { ...SEEDED, numRuns: 10_000 },
)
parentPort.postMessage(outcomes)
