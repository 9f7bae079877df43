import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { Playback, replayOf } from '../src/index.js'
import { inputLists, rulesOf, SavedWalk, SEEDED, savedWalk, walk } from './games.js'

const ENDLESS = { seed: 'cat', options: { length: 1e9 } }

test.each([
  ['with snapshots', savedWalk],
  ['without', walk],
])('%s, a seek lands where stepping does', (_, rules) => {
  const places = fc.array(
    fc.oneof(fc.integer({ min: -50, max: 3500 }), fc.constantFrom(0, 300, 600, 2.7, Infinity)),
  )
  fc.assert(
    fc.property(inputLists(200), places, (inputs, goals) => {
      const replay = replayOf(rules, ENDLESS, inputs)
      const stepped = new Playback(rules, replay)
      const states = [{ ...stepped.game.state }]
      while (stepped.step()) states.push({ ...stepped.game.state })

      const sought = new Playback(rules, replay)
      for (const goal of goals) {
        sought.seek(goal)
        const position = Math.max(0, Math.min(Math.floor(goal), inputs.length))
        expect([sought.position, sought.game.state, sought.done]).toEqual([
          position,
          states[position],
          position === inputs.length,
        ])
        sought.step()
      }
    }),
    SEEDED,
  )
})

test('a seek in a long run keeps its game, few snapshots, and plays few steps', () => {
  const rules = rulesOf((setup) => new SavedWalk(setup), { maxSteps: 2_000_000 })
  const playback = new Playback(rules, { ...replayOf(rules, ENDLESS, []), steps: 2_000_000 })
  const { game } = playback
  const snapshot = vi.spyOn(game, 'snapshot')
  playback.seek(Infinity)
  expect(snapshot.mock.calls.length).toBeLessThanOrEqual(128 + 32)
  const step = vi.spyOn(game, 'step')
  playback.seek(1_500_100)
  expect([playback.game === game, game.state.steps, step.mock.calls.length]).toEqual([true, 1_500_100, 100])
})

test('scrubbing back through a long run lands where stepping does, and plays few steps at each move', () => {
  const rules = rulesOf((setup) => new SavedWalk(setup))
  const replay = { ...replayOf(rules, ENDLESS, []), steps: 200_000 }
  const goals = Array.from({ length: 200 }, (_, back) => 150_000 - back * 70)
  const stepped = new Playback(rules, replay)
  const states = new Map(goals.map((goal) => [goal, undefined]))
  while (stepped.step())
    if (states.has(stepped.position)) states.set(stepped.position, { ...stepped.game.state })

  const step = vi.spyOn(stepped.game, 'step')
  for (const goal of goals) {
    stepped.seek(goal)
    expect(stepped.game.state).toEqual(states.get(goal))
  }
  expect(step.mock.calls.length / goals.length).toBeLessThan(250)
})

test('it is done when its game ends, and then does nothing', () => {
  const playback = new Playback(walk, replayOf(walk, { seed: 1, options: { length: 2 } }, [{}, {}, {}]))
  expect([playback.step(), playback.step(), playback.done, playback.step()]).toEqual([1, 2, true, undefined])
  playback.seek(3)
  expect(playback.position).toBe(2)
  expect(() => playback.seek(Number.NaN)).toThrow('step must be a number, got NaN')
})
