import { BEGINNER, EXPERT, IDLE, playbackOf, playOut, recordingOf, steer } from '@retro/rules'
import { expect, test } from 'vitest'
import { inputsOf } from '../../../internal/rules/testing/inputs-of.js'
import { gameLoop } from '../src/shell/game-loop.js'
import { Cabinet } from './cabinet.js'

test('the title, the demo and the scores take turns over a silent game that ignores the controls', async () => {
  const [watched, meddled] = [await Cabinet.open(), await Cabinet.open()]
  const screens = []
  for (let tick = 0; tick < 25 * 60; tick++) {
    watched.tick()
    meddled.tick([], [steer(1, 1, true)])
    if (tick % (8 * 60) === 0) screens.push(watched.screenName)
  }
  expect(screens).toEqual(['title', 'demo', 'scores', 'title'])
  expect(meddled.screen.demo.run.state).toEqual(watched.screen.demo.run.state)
  expect(watched.sounds).toEqual([])
  expect(watched.rows).toEqual([])
})

const STARTS = [
  [{ action: 'start' }, 'play', 1],
  [{ action: 'tap' }, 'play', 1],
  [{ code: 'Digit1' }, 'play', 1],
  [{ code: 'Digit2' }, 'play', 2],
  [{ code: 'KeyC' }, 'code', undefined],
]

test.each(STARTS)('on any attract screen %j begins %s', async (press, screen, players) => {
  for (const page of [0, 1, 2]) {
    const cabinet = await Cabinet.open()
    cabinet.wait(page * 8 * 60)
    await cabinet.press(press)
    expect([cabinet.screenName, cabinet.screen.run?.scores.length]).toEqual([screen, players])
  }
})

test.each([['pause'], ['back'], ['start'], ['unplugged']])(
  '%s stops the game, until it is resumed',
  async (action) => {
    const cabinet = await Cabinet.open()
    await cabinet.press('start')
    const { run } = cabinet.screen
    await cabinet.press(action)
    const before = run.snapshot()
    cabinet.wait(100)
    expect([cabinet.screenName, run.snapshot()]).toEqual(['paused', before])
    await cabinet.press('pause')
    expect(cabinet.screenName).toBe('play')
  },
)

test('a pause stops the clock of Crack the Code, and says nothing of its words', async () => {
  const cabinet = await Cabinet.open()
  await cabinet.press({ code: 'KeyC' })
  const { lock } = cabinet.screen.game
  cabinet.app.interrupt()
  cabinet.wait(2000)
  expect(lock.clock.seconds).toBe(20)
  expect(cabinet.app.summary).toBe('Paused. Selected: RESUME.')
})

test('a key given to one control is swapped with the one that had it, and is remembered', async () => {
  const cabinet = await Cabinet.open()
  for (const item of ['settings', 'keys', '0 fire']) await cabinet.pick(item)
  await cabinet.press({ code: 'ArrowUp', action: 'up' })
  await cabinet.pick('0 up')
  await cabinet.press({ code: 'KeyP', action: 'pause' })
  expect(cabinet.app.summary).toMatch(/needs that key.*PRESS A KEY/)

  const { app } = await Cabinet.open(cabinet.home)
  expect(app.settings.keys).toMatchObject([{ fire: 'ArrowUp', up: 'KeyW' }, { up: 'KeyF' }])
})

test('the same seed and inputs give the same game at 30, 60 and 144 frames a second', async () => {
  const recording = recordingOf(playOut({ seed: 'cabinet', skills: [EXPERT] }))
  const [script, inputs] = [playbackOf(recording), inputsOf(recording)]
  const games = []
  for (const rate of [30, 60, 144]) {
    const { app } = await Cabinet.open()
    app.tick({ presses: [{ action: 'start' }], device: 'keyboard', inputFor: () => IDLE })
    const { run } = app.screen
    const devices = {
      presses: [],
      poll() {
        const { choice } = this.inputFor()
        this.presses = choice === null ? [] : [{ code: `Digit${choice + 1}` }]
      },
      endPresses() {},
      inputFor: () => inputs[run.state.tick]?.[0] ?? IDLE,
    }
    const loop = gameLoop(app, devices, () => {})
    for (let frame = 0; frame < 60 * rate; frame++) loop.update(1000 / rate)
    games.push(run.snapshot())
  }
  script.seek(3600)
  expect(script.game.run.state.wave).toBeGreaterThan(1)
  expect(games).toEqual(Array(3).fill(script.game.run.snapshot()))
})

test('a key that has been made a control neither starts a game nor answers a lock', async () => {
  const cabinet = await Cabinet.open()
  await cabinet.press({ code: 'Numpad2', action: 'down' })
  expect(cabinet.screenName).toBe('title')
  await cabinet.press({ code: 'KeyC' })
  cabinet.wait(60)
  await cabinet.press({ code: 'Numpad2', action: 'down' })
  expect(cabinet.screen.game.lock.state.verdict).toBeNull()
})

test('a game that is over does not pause', async () => {
  const cabinet = await Cabinet.open()
  await cabinet.press('start')
  await cabinet.quit()
  cabinet.app.interrupt()
  expect(cabinet.screenName).toBe('tally')
})

test('back retraces the way in, and a second replay takes the place of the first', async () => {
  const cabinet = await Cabinet.open()
  await cabinet.press('start')
  const game = cabinet.screen
  await cabinet.press('pause')
  for (const item of ['settings', 'keys']) await cabinet.pick(item)
  const file = JSON.stringify(recordingOf(playOut({ seed: 'back', skills: [BEGINNER] })))
  await cabinet.drop(file)
  await cabinet.drop(file)

  for (const heading of ['Replay', 'Keys', 'Settings', 'Paused']) {
    expect(cabinet.app.summary).toMatch(heading)
    await cabinet.press('back')
  }
  expect(cabinet.screen).toBe(game)
})

test('a row whose recording is damaged gives the reason, and the table stays', async () => {
  const cabinet = await Cabinet.open()
  await cabinet.app.table.enter({ id: 'bad', name: 'ADA', score: 9000, wave: 9, recording: {} })
  for (const item of ['scores', 'row bad', 'watch']) await cabinet.pick(item)
  expect([cabinet.screenName, cabinet.app.notice]).toEqual(['row', 'This is not a Deadbolt replay.'])
})

test('the table gives way to the title after 45 seconds without a press', async () => {
  const cabinet = await Cabinet.open()
  await cabinet.pick('scores')
  cabinet.wait(44 * 60)
  await cabinet.press('down')
  cabinet.wait(44 * 60)
  expect(cabinet.screenName).toBe('scores')
  cabinet.wait(60)
  expect(cabinet.screenName).toBe('title')
})
