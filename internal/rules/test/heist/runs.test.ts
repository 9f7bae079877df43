import { Recorder } from '@retro/replay'
import { Random } from '@retro/seeded-maze'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { IDLE, INPUTS } from '../../src/common/input.js'
import {
  BEGINNER,
  EXPERT,
  FIELD,
  HEIST_RULES,
  HeistRun,
  inputOf,
  Pilot,
  playbackOf,
  playOut,
  RUNNER,
  record,
  recordingOf,
  rulesNamed,
  SUBPIXELS,
  toRecording,
  UPGRADE_IDS,
  verifyPlayback,
  verifyReplay,
} from '../../src/index.js'
import { inputsOf } from '../../testing/inputs-of.js'

const heist = (game) => playOut({ rules: HEIST_RULES, seed: 'runs', skills: [EXPERT], ...game })
const verifying = (recording) => () => verifyReplay(JSON.stringify(recording))

/** Plays to the fifth floor, and notes what the seed dealt, and each attack that came from off the screen. */
function observe(game) {
  const dealt = []
  const unseen = []
  let attacks = 0
  const recorder = heist({
    ...game,
    until: ({ state }) => state.wave === 5,
    onTick: ({ state, lock }, events) => {
      const { tick, stageSince, stage, floor, pickups, offer, camera } = state
      if (tick === stageSince && stage === 'floor' && !floor.arena)
        dealt.push(JSON.stringify([floor.data, floor.stashes, pickups.length]))
      if (tick === stageSince && (lock || offer))
        dealt.push(lock ? [lock.state.puzzle.choices, lock.state.puzzle.answer] : offer.choices)
      for (const { type, at } of events) {
        if (type !== 'robot-attacked' && type !== 'boss-attacked') continue
        attacks++
        const [x, y] = [(at.x - camera.x) / SUBPIXELS, (at.y - camera.y) / SUBPIXELS]
        if (x < 0 || y < 0 || x >= FIELD.width || y >= FIELD.height) unseen.push(at)
      }
    },
  })
  return { recording: recordingOf(recorder), end: recorder.game.run.snapshot(), dealt, unseen, attacks }
}

const solo = observe({ player: 'ada' })
const pair = observe({ player: 'bob', skills: [BEGINNER, EXPERT] })

test('the pilot gets past the first boss, alone and in a pair, and both recordings verify', () => {
  for (const { recording } of [solo, pair])
    expect(verifying(recording)()).toMatchObject({ rules: HEIST_RULES, wave: 5 })
})

test('nothing attacks from off the screen', () => {
  // A runner leaves robots behind, awake and in the middle of their attacks.
  const runs = [solo, pair, observe({ skills: [RUNNER], continued: { floor: 9, upgrades: [] } })]
  expect(runs.reduce((sum, { attacks }) => sum + attacks, 0)).toBeGreaterThan(100)
  expect(runs.flatMap(({ unseen }) => unseen)).toEqual([])
})

test('floors, loot, locks and offers depend on the seed alone', () => {
  expect(pair.end.state.upgrades).not.toEqual(solo.end.state.upgrades)
  expect(solo.dealt).toHaveLength(12)
  expect(pair.dealt).toEqual(solo.dealt)
})

test("another's recording does not verify under your id", () => {
  for (const player of ['bob', undefined]) expect(verifying({ ...solo.recording, player })).toThrow(/claims/)
})

test('ten times through, restoring through JSON into a fresh run at random ticks, gives the same end', () => {
  for (let pass = 0; pass < 10; pass++) {
    const { recording, end } = pass % 2 === 0 ? solo : pair
    const playback = playbackOf(recording)
    const random = new Random(pass)
    const stops = new Set(Array.from({ length: 4 }, () => random.int(playback.length)))
    const inputs = inputsOf(recording)
    let { run } = playback.game
    for (let tick = 0; tick < playback.length; tick++) {
      if (stops.has(tick)) {
        const saved = JSON.stringify(run.snapshot())
        run = new HeistRun(run.options)
        run.restore(JSON.parse(saved))
      }
      run.step(inputs[tick])
    }
    expect(run.snapshot()).toEqual(end)
  }
})

test('a restore in any stage, or after a seek back, changes no later event', () => {
  const [straight, restored] = [playbackOf(pair.recording), playbackOf(pair.recording)]
  restored.seek(3000)
  restored.seek(0)
  const stages = new Set()
  while (!straight.done) {
    const { tick, stage } = restored.game.run.state
    if (tick % (stage === 'floor' ? 97 : 23) === 0) restored.game.run.restore(restored.game.run.snapshot())
    stages.add(stage)
    const [expected, got] = [straight.step(), restored.step()].map((events) => JSON.stringify(events))
    if (got !== expected) expect({ tick, events: got }).toEqual({ tick, events: expected })
  }
  expect([...stages]).toEqual(['floor', 'vault', 'lock', 'tally', 'upgrade'])
})

test('a recording that idles for hours keeps no more snapshots than one of an hour', () => {
  const inputs = inputsOf(recordingOf(heist({ until: ({ state }) => state.offer !== null })))
  const recorder = record(HEIST_RULES, { seed: 'runs', players: 1 })
  for (const each of [...inputs.slice(0, -1), ...Array(2 * 60 * 60 * 60).fill([IDLE]), inputs.at(-1)]) {
    recorder.step(inputOf(each))
  }
  const playback = playbackOf(recordingOf(recorder))
  const snapshot = vi.spyOn(playback.game.run, 'snapshot')
  verifyPlayback(playback, recordingOf(recorder))
  expect(snapshot.mock.calls.length).toBeLessThanOrEqual(360)
  playback.seek(100_000)
  expect(playback.game.run.state).toMatchObject({ tick: 100_000, stage: 'upgrade' })
})

test('any inputs, on any floor and with any upgrades, keep within the caps and replay the same', () => {
  const stretch = fc.tuple(
    fc.nat(INPUTS.length - 2),
    fc.nat(INPUTS.length - 2),
    fc.integer({ min: 1, max: 60 }),
  )
  const upgrades = fc.array(fc.constantFrom(...UPGRADE_IDS), { maxLength: 40, size: 'max' })
  fc.assert(
    fc.property(
      fc.string(),
      upgrades,
      fc.nat(900),
      fc.array(stretch, { minLength: 30, maxLength: 40 }),
      (seed, upgrades, depth, stretches) => {
        const recorder = record(HEIST_RULES, {
          seed,
          players: 2,
          continued: { floor: upgrades.length + 1 + depth, upgrades },
        })
        for (const [first, second, ticks] of stretches) {
          for (let tick = 0; tick < ticks; tick++) recorder.step(inputOf([INPUTS[first], INPUTS[second]]))
          const { robots, bolts, shots, players } = recorder.game.run.state
          const all = [...robots, ...bolts, ...shots, ...players]
          expect(all.length).toBeLessThan(303)
          expect(all.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y))).toBe(true)
        }
        const again = Recorder.resume(rulesNamed(HEIST_RULES), toRecording(recordingOf(recorder)))
        expect(again.game.run.scores).toEqual(recorder.game.run.scores)
      },
    ),
    { seed: 1, numRuns: 12 },
  )
})

test('the demo plays on through floors, with no score and no end', () => {
  const run = new HeistRun({ seed: 'demo', players: 1, attract: true })
  const pilot = new Pilot(0, BEGINNER)
  const stages = new Set()
  while (run.state.wave < 3) {
    run.step([pilot.next(run)])
    stages.add(run.state.stage)
  }
  expect([...stages]).toEqual(['floor', 'vault'])
  expect(run.state).toMatchObject({
    over: false,
    hint: null,
    players: [{ score: 0 }],
    upgrades: { length: 2 },
  })
})

describe("a recording's options", () => {
  test.each([
    ['player', { player: 7 }],
    ['player', { player: null }],
    ['player', { player: 'x'.repeat(65) }],
    ['continued', { continued: null }],
    ['continued', { continued: { floor: 0, upgrades: [] } }],
    ['continued', { continued: { floor: 1000, upgrades: [] } }],
    ['continued', { continued: { floor: 2.5, upgrades: [] } }],
    ['continued', { continued: { floor: 3 } }],
    ['continued', { continued: { floor: 3, upgrades: ['constructor'] } }],
    ['continued', { continued: { floor: 2, upgrades: ['boots', 'boots'] } }],
  ])('are refused for a wrong "%s": %j', (name, { player, continued }) => {
    const format1 = {
      format: 'deadbolt-replay',
      version: 1,
      rules: 2,
      seed: 'runs',
      scores: [0],
      wave: 1,
      inputs: [''],
    }
    for (const recording of [
      { ...solo.recording, player, options: { players: 1, continued } },
      { ...format1, options: { players: 1, player, continued } },
    ]) {
      expect(() => toRecording(recording)).toThrow(`"${name}" is missing or wrong`)
    }
  })

  test('carry a continue', () => {
    const continued = { floor: 3, upgrades: ['spread', 'boots'] }
    const recording = recordingOf(heist({ continued, until: ({ state }) => state.tick > 600 }))
    expect(verifying(recording)().options).toEqual({ players: 1, continued })
  })
})
