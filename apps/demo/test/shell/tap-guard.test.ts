import { HEIST_RULES, IDLE, inputOf, Pilot, record, recordingOf, steer } from '@retro/rules'
import { describe, expect, test } from 'vitest'
import { BREAK_TICKS } from '../../src/shell/tap-guard.js'
import { Cabinet, profile } from '../cabinet.js'

const FIRING = steer(0, 0, true)
const TAPS = {
  'a fire key': { action: 'fire', code: 'KeyF', char: 'f' },
  Enter: { action: 'start', code: 'Enter' },
  'a pad': { action: 'fire' },
  'a finger': { code: 'Digit2', isTap: true },
}

/** A heist that the pilot has played up to a point, in the hands of a player. */
async function takeOver(isThere) {
  const recorder = record(HEIST_RULES, { seed: 'taps', players: 1 })
  const pilot = new Pilot()
  while (!isThere(recorder.game.run)) recorder.step(inputOf([pilot.next(recorder.game.run)]))
  const cabinet = await Cabinet.open(profile(), 'taps', 'heist')
  cabinet.app.go({ to: 'resumed', id: 'run', recorder })
  await cabinet.pick('resume')
  return [cabinet, recorder]
}

/** Five times a second, with a thumb that is still steering. */
async function tapFor(seconds, cabinet, press) {
  for (let taps = 0; taps < seconds * 5; taps++) {
    cabinet.tick([press], [press.action === 'fire' ? FIRING : IDLE])
    cabinet.tick([], [steer(0, 1)])
    cabinet.wait(9)
    await cabinet.settle()
  }
}

describe.each(Object.entries(TAPS))('taps of %s', (_, tap) => {
  test('answer no lock and take no upgrade, until there is a break in them', async () => {
    const [
      cabinet,
      {
        game: { run },
      },
    ] = await takeOver(({ lock }) => lock)
    const { lock } = run
    await tapFor(19, cabinet, tap)
    expect(lock.state).toMatchObject({ verdict: null, seats: [{ cursor: null }] })
    await tapFor(12, cabinet, tap)
    expect([lock.state.verdict.type, run.state.offer?.taken]).toEqual(['timed-out', null])
    expect(cabinet.app.summary).toMatch(/^Let go for a moment\. Choose an upgrade/)
    cabinet.wait(BREAK_TICKS)
    expect(cabinet.app.summary).toMatch(/^Choose an upgrade/)
    cabinet.tick([{ code: 'Digit3' }])
    expect(run.state.offer.taken).toBe(2)
  })

  test('stop at the end of the game, at the name, at game over and at a pause that came by itself', async () => {
    const [cabinet] = await takeOver(({ scores }) => scores[0] > 5000)
    const stopsAt = async (screen) => {
      await tapFor(4, cabinet, tap)
      expect(cabinet.screenName).toBe(screen)
    }
    cabinet.app.interrupt()
    await stopsAt('paused')
    await cabinet.quit()
    await stopsAt('tally')
    await cabinet.press(tap)
    await stopsAt('name')
    expect(cabinet.screen.entry.picker.value).toBe('')
    await cabinet.type('A')
    await cabinet.press('start')
    await stopsAt('scores')
  })
})

test('what is held down from before a lock answers nothing', async () => {
  const [
    cabinet,
    {
      game: { run },
    },
  ] = await takeOver(({ lock }) => lock)
  for (let tick = 0; tick < 3 * BREAK_TICKS; tick++) cabinet.tick([], [steer(0, 1, true)])
  expect([cabinet.app.guard.isWaiting, run.lock.state.seats[0].cursor]).toEqual([false, null])
})

test('a choice that is waiting can still be paused', async () => {
  const [cabinet] = await takeOver(({ lock }) => lock)
  cabinet.tick([{ action: 'back' }])
  expect(cabinet.screenName).toBe('paused')
})

test.each(['back', 'start'])(
  'a menu that was asked for takes a press in the very next tick, paused by %s',
  async (pause) => {
    const cabinet = await Cabinet.open()
    const shown = ['up', 'start', 'back', 'down', 'start', pause, 'up', 'start', 'down', 'start'].map(
      (action) => {
        cabinet.tick([{ action }])
        return cabinet.screenName
      },
    )
    expect(shown.join(' ')).toBe('title settings title title play paused paused confirm confirm tally')
  },
)

test('a grade and the end of a game wait for the player, and the recording knows nothing of the wait', async () => {
  const recordings = []
  for (const ticks of [0, 1200]) {
    const [cabinet, recorder] = await takeOver(({ tally }) => tally)
    while (!cabinet.screen.awaitsPlayers) cabinet.tick()
    cabinet.wait(ticks)
    expect(cabinet.app.summary).toMatch(/Grade: .*Press Enter to go on/)
    cabinet.tick([{ action: 'fire' }])
    while (cabinet.screenName === 'tally') cabinet.tick()
    recordings.push(recordingOf(recorder))
    await cabinet.quit()
    cabinet.wait(ticks)
    await cabinet.settle()
    expect(cabinet.screenName).toBe('tally')
  }
  const [, unattended] = await takeOver(({ state }) => state.offer)
  expect(recordings[0]).toEqual(recordings[1])
  expect(recordings[0].scores).toEqual(unattended.game.run.scores)
})
