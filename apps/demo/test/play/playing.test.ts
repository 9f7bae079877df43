import { BEGINNER, EXPERT, IDLE, Pilot, steer, verifyReplay } from '@retro/rules'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CONTROLS, DEFAULT_KEYS, keyName, rebind, refusal } from '../../src/input/key-map.js'
import { bonusVerdict } from '../../src/play/classic/verdicts.js'
import { COUNT_IN_TICKS } from '../../src/play/play-screen.js'
import { winnerVerdict } from '../../src/play/verdicts.js'
import { BREAK_TICKS } from '../../src/shell/tap-guard.js'
import { Cabinet, profile } from '../cabinet.js'

const ENTER = { code: 'Enter', action: 'start' }

async function playUntil(skills, isThere, seed = 'qa1') {
  const cabinet = await Cabinet.open(profile(), seed)
  await cabinet.press({ code: `Digit${skills.length}` })
  const { run } = cabinet.screen
  const pilots = skills.map((skill, player) => new Pilot(player, skill))
  while (!isThere(run) && !run.state.over)
    cabinet.tick(
      [],
      pilots.map((pilot) => pilot.next(run)),
    )
  return [cabinet, run]
}

const atLock = (players) => playUntil(Array(players).fill(EXPERT), (run) => run.lock)

test('Enter answers with the word under the cursor, and the key that resumes does not', async () => {
  const [cabinet, { lock }] = await atLock(1)
  cabinet.wait(BREAK_TICKS)
  await cabinet.press(ENTER)
  for (let move = 0; move <= lock.state.puzzle.answer; move++)
    for (const input of [steer(0, 1), IDLE]) cabinet.tick([], [input])
  await cabinet.press('pause')
  cabinet.look()
  for (const presses of [[{ action: 'fire' }], [], []]) cabinet.tick(presses, [steer(0, 0, true)])
  expect([cabinet.screenName, lock.state.verdict]).toEqual(['lock', null])
  await cabinet.press(ENTER)
  expect(lock.state.verdict?.type).toBe('cracked')
})

test("with two at the lock, shared keys answer for neither, and a finger is player one's", async () => {
  const [cabinet, { lock }] = await atLock(2)
  cabinet.wait(BREAK_TICKS)
  cabinet.tick([], [steer(0, 1), steer(0, 1)])
  const tap = { code: `Digit${lock.state.puzzle.answer + 1}`, isTap: true }
  await cabinet.press({ code: 'Digit2' }, ENTER, tap)
  expect(lock.state).toMatchObject({ verdict: null, seats: [{ status: 'playing' }, { status: 'playing' }] })
  cabinet.device = 'touch'
  await cabinet.press(tap)
  expect(lock.state.verdict).toMatchObject({ type: 'cracked', player: 0 })
})

test('a room waits for the count as it resumes, and the run still verifies', async () => {
  const [cabinet, run] = await playUntil([EXPERT], ({ scores }) => scores[0] > 100)
  const { tick } = run.state
  for (const action of ['pause', 'pause']) cabinet.tick([{ action }])
  cabinet.wait(COUNT_IN_TICKS)
  expect(run.state.tick).toBe(tick)
  cabinet.wait(1)
  expect(run.state.tick).toBe(tick + 1)
  await cabinet.finish()
  expect(verifyReplay(JSON.stringify(cabinet.rows[0].data.recording)).scores).toEqual(run.scores)
})

test('END GAME asks, and pressing again says no', async () => {
  const [cabinet, run] = await playUntil([EXPERT], () => true)
  await cabinet.press('pause', 'up', ENTER)
  expect(cabinet.app.summary).toMatch(/^End this game\?.*Selected: NO/)
  await cabinet.press(ENTER)
  expect([cabinet.screenName, run.state.over]).toEqual(['paused', false])
})

test('a player who is out is told so, stops the bonus, and has their own last wave in their row', async () => {
  const [cabinet, run] = await playUntil(
    [EXPERT, BEGINNER],
    ({ state }) => state.lastWaves[0] > state.lastWaves[1],
  )
  expect(cabinet.app.summary).toMatch('Game over for player 2.')
  expect(bonusVerdict(run, { result: { bonus: [0, 0] } })).toBe('No bonus: player 2 is out')
  await cabinet.quit()
  expect(cabinet.app.summary).toMatch(`Player 1 wins by ${run.scores[0] - run.scores[1]}.`)
  const waves = Object.fromEntries(cabinet.rows.map(({ name, data }) => [name, data.wave]))
  expect(waves).toEqual({ 'PLAYER 1': run.state.wave, 'PLAYER 2': run.state.wave - 1 })
})

test('ties are named', () => {
  const lives = [{ remaining: 1 }, { remaining: 2 }]
  expect(bonusVerdict({ lives }, { result: { bonus: [0, 0] } })).toBe('No bonus: kills are tied')
  expect(winnerVerdict([500, 500])).toBe('A draw')
})

test('2 PLAYERS by touch needs a pad', async () => {
  const cabinet = await Cabinet.open()
  cabinet.device = 'touch'
  await cabinet.pick('two')
  expect([cabinet.screenName, cabinet.app.notice]).toEqual([
    'title',
    expect.stringMatching('needs a gamepad'),
  ])
  cabinet.pads = 1
  await cabinet.press('tap')
  await cabinet.pick('two')
  expect(cabinet.screenName).toBe('play')
})

test('no run of key changes leaves a control with a key that could not be chosen for it', () => {
  const codes = fc.constantFrom('Space', 'KeyW', 'KeyF', 'ArrowUp', 'Period', 'NumpadEnter', 'KeyP')
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...CONTROLS), codes), { size: 'medium' }),
      (changes) => {
        const keys = changes.reduce(
          (keys, change) => (refusal(keys, ...change) ? keys : rebind(keys, ...change)),
          DEFAULT_KEYS,
        )
        expect(new Set(keys.flatMap(Object.values)).size).toBe(10)
        for (const control of CONTROLS)
          for (const own of keys) expect(refusal(DEFAULT_KEYS, 0, control, own[control])).toBeUndefined()
      },
    ),
    { seed: 1, numRuns: 300 },
  )
})

test('keys have plain names', () => {
  expect(['ShiftLeft', 'ArrowLeft', 'BracketRight', 'Numpad4', 'CapsLock', 'KeyQ'].map(keyName).join()).toBe(
    'LEFT SHIFT,LEFT ARROW,RIGHT BRACKET,NUM 4,CAPS LOCK,Q',
  )
})
