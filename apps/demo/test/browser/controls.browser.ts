import { expect } from '@playwright/test'
import { test } from './game.js'

const place = async (game, player = 0) => (await game.state()).players[player]

const countNotes = (page) =>
  page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype
    window.notes = 0
    AudioScheduledSourceNode.prototype.start = function (...args) {
      window.notes++
      start.apply(this, args)
    }
  })

test('losing focus pauses the game and releases the keys', async ({ game, page }) => {
  await game.openWithClock()
  await game.press('Enter')
  await page.keyboard.down('ArrowDown')
  await game.ticksPass()
  expect(await place(game)).toMatchObject({ pose: 'walk' })

  // The key never comes up, as when it is let go in another window.
  await page.evaluate(() => document.body.appendChild(document.createElement('iframe')).contentWindow.focus())
  await game.ticksPass()
  await game.shows('paused')
  await page.evaluate(() => document.querySelector('iframe').remove())
  await game.press('Escape')
  await game.step(100)
  expect(await place(game)).toMatchObject({ pose: 'stand' })
})

test('a key that is down as play starts or resumes steers, after a count when it resumes', async ({
  game,
  page,
}) => {
  await game.openWithClock('Heist')
  // On the title, this also moves on to Classic.
  await page.keyboard.down('KeyD')
  await game.press('Enter')
  expect(await place(game)).toMatchObject({ pose: 'walk' })

  await game.press('Escape')
  const { tick, players } = await game.state()
  await game.press('Escape')
  await game.says('Get ready. 3.')
  await game.step(60)
  expect(await game.state()).toMatchObject({ tick })
  await game.step(30)
  expect((await place(game)).x).toBeGreaterThan(players[0].x)
})

test('an arrow held over from a room does not move the menu as it repeats', async ({ game, page }) => {
  await game.openWithClock()
  await game.press('Enter')
  await page.keyboard.down('ArrowDown')
  await game.press('Escape')
  await page.keyboard.down('ArrowDown')
  await game.ticksPass()
  await game.says('Selected: RESUME')
})

test('no key sticks while Cmd is down', async ({ game, page }) => {
  await game.openWithClock()
  await game.press('Enter')
  // As on macOS, the arrow's release is never reported.
  await page.keyboard.down('ArrowRight')
  await game.ticksPass()
  await game.press('Meta')
  expect(await place(game)).toMatchObject({ pose: 'stand' })
})

test('with Shift as fire, Enter answers the lock and a name is typed as it is', async ({ game }) => {
  await game.openWithClock()
  for (const item of ['SETTINGS', 'KEYS', 'P1 FIRE']) await game.pick(item)
  await game.press('Tab', 'ShiftLeft')
  await game.says('P1 FIRE, LEFT SHIFT')
  await game.press('Escape', 'Escape', 'KeyC')
  await game.press(...Array((await game.puzzle()).right).fill('ArrowDown'), 'Enter')
  await game.says('Right, for')
  await game.press('Escape')
  for (const item of ['END GAME', 'YES']) await game.pick(item)
  await game.clockRunsUntil('name')
  await game.breathe()
  await game.press('Shift+KeyA', 'Shift+KeyD', 'Shift+KeyX', 'Backspace', 'Shift+KeyA', 'Enter')
  await game.clockRunsUntil('scores')
  await game.says(/: ADA, \d+/)
})

test('settings and a remapped key are remembered, and the key works', async ({ game, page }) => {
  await game.open()
  await game.pick('SETTINGS')
  await game.press('ArrowLeft', 'ArrowLeft')
  await game.pick('MOTION')
  await game.pick('KEYS')
  await game.pick('P1 FIRE')
  await game.press('KeyZ', 'Escape')
  await expect.poll(() => page.evaluate(() => deadbolt.app.services.settings.saved)).toBe(true)

  await game.openWithClock()
  expect(await page.evaluate(() => deadbolt.app.settings)).toMatchObject({ volume: 4, reducedMotion: true })
  await game.press('Enter', 'KeyF')
  expect((await game.state()).room.shots).toEqual([])
  await game.press('KeyZ')
  expect((await game.state()).room.shots).toHaveLength(1)
})

test('a swap that would make Space a direction is refused, and the next key is taken', async ({ game }) => {
  await game.open()
  for (const item of ['SETTINGS', 'KEYS', 'P1 FIRE']) await game.pick(item)
  await game.press('Space')
  await game.says('P1 FIRE, SPACE')
  await game.press('Enter', 'KeyW')
  await game.says('That key moves up, and SPACE cannot. Press another.')
  await game.press('KeyG')
  await game.says('P1 FIRE, G')
  await game.press(...Array(4).fill('ArrowUp'))
  await game.says('P1 UP, W')
})

test('the title has music, which has its own level; a pause is silent, and volume 0 silences all', async ({
  game,
  page,
}) => {
  await countNotes(page)
  const notesDuring = async (play) => {
    const before = await page.evaluate(() => notes)
    await play()
    return (await page.evaluate(() => notes)) - before
  }
  await game.open()
  const aWhile = () => page.waitForTimeout(600)
  await expect.poll(() => notesDuring(aWhile)).toBeGreaterThan(0)
  await game.pick('SETTINGS')
  await game.press('ArrowDown', ...Array(7).fill('ArrowLeft'), 'Escape')
  expect(await notesDuring(() => game.step(240).then(aWhile))).toBe(0)
  await game.pick('SETTINGS')
  await game.press('ArrowDown', 'ArrowRight', 'Escape', 'Digit1')
  expect(await notesDuring(() => game.press('Space'))).toBeGreaterThan(0)
  await game.press('Escape')
  expect(await notesDuring(aWhile)).toBe(0)
  await game.pick('SETTINGS')
  await game.press(...Array(6).fill('ArrowLeft'))
  expect(await notesDuring(() => aWhile().then(() => game.press('Escape', 'Escape', 'Space')))).toBe(0)
})

// Chromium cannot be given a pad from outside, so the Gamepad API is stood in for.
test.describe('with gamepads alone', () => {
  const BUTTON = { fire: 2, Enter: 0, start: 9, ArrowUp: 12, ArrowDown: 13 }
  const plug = (page, index) =>
    page.evaluate((index) => {
      pads[index] = {
        id: 'pad',
        index,
        axes: [0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      }
    }, index)
  const tapper = (game) => async (name) => {
    for (const pressed of [true, false]) {
      await game.page.evaluate(
        ([button, pressed]) => Object.assign(pads[0].buttons[button], { pressed }),
        [BUTTON[name], pressed],
      )
      await game.ticksPass()
    }
  }
  const lean = async (game, index, axes) => {
    await game.page.evaluate(([index, axes]) => Object.assign(pads[index], { axes }), [index, axes])
    await game.ticksPass()
  }

  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.pads = [null, null, null]
      navigator.getGamepads = () => pads
    }),
  )

  test('the first press of a pad is heard', async ({ game, page }) => {
    await countNotes(page)
    await game.openWithClock('Heist')
    await plug(page, 0)
    await tapper(game)('ArrowDown')
    await expect.poll(() => page.evaluate(() => notes)).toBeGreaterThan(0)
  })

  test('a pad with a hat works the menus, and its buttons can be chosen and are kept', async ({
    game,
    page,
  }) => {
    // A trigger rests at -1, and the hat beyond 1.
    const hat = async (value) => {
      for (const at of [value, 1.29]) await lean(game, 0, [0, 0, 0, -1, at])
    }
    const tap = (name) => (name === 'ArrowDown' ? hat(0.14) : tapper(game)(name))
    await game.openWithClock()
    await plug(page, 0)
    await hat(1.29)
    for (const item of ['SETTINGS', 'GAMEPAD', 'SET UP']) await game.pick(item, tap)
    for (const value of [-1, 0.14, 0.71, -0.43]) await hat(value)
    await game.says('FIRE')
    await tap('ArrowUp')
    await tap('fire')
    await game.says('The pad is set up.')

    await page.reload()
    await expect.poll(() => game.ticksPass().then(() => game.screen())).toBe('title')
    await plug(page, 0)
    await hat(1.29)
    await tap('fire')
    await game.shows('play')
    await tap('ArrowUp')
    expect((await game.state()).room.shots).toHaveLength(1)
  })

  test('a pad each, plugged in and out mid-game', async ({ game, page }) => {
    const tap = tapper(game)
    await game.openWithClock()
    await plug(page, 0)
    await game.pick('2 PLAYERS', tap)
    await plug(page, 1)
    await lean(game, 1, [0.7, 0.7])
    await tap('fire')
    expect(await game.state()).toMatchObject({
      players: [{ pose: 'stand' }, { pose: 'walk', facing: { dx: 1, dy: 1 } }],
      room: { shots: [{ owner: 0 }] },
    })

    await page.evaluate(() => pads.fill(null, 1))
    await game.ticksPass()
    await game.shows('paused')
    await game.look()
    await tap('start')
    await game.step(90)
    await plug(page, 2)
    await lean(game, 2, [0.1, -1])
    expect(await place(game, 1)).toMatchObject({ pose: 'walk', facing: { dx: 0, dy: -1 } })
  })

  test('the menus, the word list, a lock and a name', async ({ game, page }) => {
    const tap = tapper(game)
    await game.openWithClock()
    await plug(page, 0)
    await game.pick('SETTINGS', tap)
    await game.pick('SPELLING LIST', tap)
    await game.pick('+ NEW LIST', tap)
    await expect(page.locator('dialog')).toBeVisible()
    for (const name of ['ArrowDown', 'fire']) await tap(name)
    await expect(page.locator('dialog')).toBeHidden()
    await game.pick('BACK', tap)
    await game.pick('BACK', tap)

    await game.pick('CRACK THE CODE', tap)
    for (const name of [...Array((await game.puzzle()).right).fill('ArrowDown'), 'fire']) await tap(name)
    await game.says('Right, for')
    await tap('start')
    await game.look()
    await game.pick('END GAME', tap)
    await game.pick('YES', tap)
    await game.clockRunsUntil('name')
    await game.breathe()
    for (const name of ['ArrowUp', 'fire', 'ArrowUp', 'ArrowUp', 'start']) await tap(name)
    await game.clockRunsUntil('scores')
    await game.says(/: AB, \d+/)
  })
})
