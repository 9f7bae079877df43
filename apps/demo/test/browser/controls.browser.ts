import { expect } from '@playwright/test'
import { test } from './game.js'

const place = async (game, player = 0) => (await game.state()).players[player]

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
  await game.shows('play')
  expect(await place(game)).toMatchObject({ pose: 'stand' })
})

test('a key held over from one screen does nothing on the next, even as it repeats', async ({
  game,
  page,
}) => {
  await game.openWithClock()
  for (let repeat = 0; repeat < 3; repeat++) {
    await page.keyboard.down('Space')
    await game.ticksPass()
  }
  await game.shows('play')
  expect((await game.state()).room.shots).toEqual([])
  await page.keyboard.up('Space')
  await game.press('Space')
  expect((await game.state()).room.shots).toHaveLength(1)
})

test('settings and a remapped key are remembered, and the key works', async ({ game, page }) => {
  await game.open()
  await game.pick('SETTINGS')
  await game.press('ArrowLeft', 'ArrowLeft')
  await game.pick('MOTION')
  await game.pick('KEYS')
  await game.pick('P1 FIRE')
  await game.press('KeyZ', 'Escape')
  await page.waitForTimeout(300)

  await game.openWithClock()
  expect(await page.evaluate(() => deadbolt.app.settings)).toMatchObject({ volume: 4, reducedMotion: true })
  await game.press('Enter', 'KeyF')
  expect((await game.state()).room.shots).toEqual([])
  await game.press('KeyZ')
  expect((await game.state()).room.shots).toHaveLength(1)
})

test('the demo is silent, a game is not, and volume 0 silences it', async ({ game, page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype
    window.notes = 0
    AudioScheduledSourceNode.prototype.start = function (...args) {
      window.notes++
      start.apply(this, args)
    }
  })
  const notesDuring = async (play) => {
    const before = await page.evaluate(() => notes)
    await play()
    return (await page.evaluate(() => notes)) - before
  }
  await game.open()
  expect(await notesDuring(() => game.press('KeyX').then(() => page.waitForTimeout(4000)))).toBe(0)
  await game.press('Enter')
  expect(await notesDuring(() => game.press('Space'))).toBeGreaterThan(0)
  await game.press('Escape')
  await game.pick('SETTINGS')
  await game.press(...Array(6).fill('ArrowLeft'), 'Escape', 'Escape')
  expect(await notesDuring(() => game.press('Space'))).toBe(0)
})

// Chromium cannot be given a pad from outside, so the Gamepad API is stood in for.
test.describe('with gamepads alone', () => {
  const BUTTON = { fire: 2, Enter: 0, start: 9, ArrowUp: 12, ArrowDown: 13 }
  const plug = (page, index) =>
    page.evaluate((index) => {
      pads[index] = { index, axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) }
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
    await tap('start')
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
    await expect(page.locator('dialog')).toBeVisible()
    for (const name of ['ArrowUp', 'fire']) await tap(name)
    await expect(page.locator('dialog')).toBeHidden()
    await game.pick('BACK', tap)

    await game.pick('CRACK THE CODE', tap)
    for (const name of [...Array((await game.puzzle()).right).fill('ArrowDown'), 'fire']) await tap(name)
    await game.says('Right, for')
    await tap('start')
    await game.pick('END GAME', tap)
    await game.clockRunsUntil('name')
    await game.breathe()
    for (const name of ['ArrowUp', 'fire', 'ArrowUp', 'ArrowUp', 'start']) await tap(name)
    await game.clockRunsUntil('scores')
    await game.says(/: AB, \d+/)
  })
})

for (const [way, width, height] of [
  ['upright', 390, 844],
  ['sideways', 844, 390],
]) {
  test.describe(`on a phone held ${way}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor: 2, hasTouch: true, isMobile: true })

    test('thumbs move and fire, and taps work every screen', async ({ game, page, context }) => {
      const cdp = await context.newCDPSession(page)
      const touch = async (type, ...points) => {
        await cdp.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: points.map(([x, y], id) => ({ x, y, id })),
        })
        await page.waitForTimeout(100)
        await game.ticksPass()
      }
      await game.openWithClock()
      await expect(page.locator('#game')).toBeInViewport({ ratio: 1 })
      await game.tap(128, 200)
      await game.shows('play')
      await expect(page.locator('#fire')).toBeInViewport({ ratio: 1 })

      const [left, right] = [
        [80, height - 90],
        [width - 80, height - 90],
      ]
      await touch('touchStart', left)
      await touch('touchMove', [110, height - 120])
      expect(await place(game)).toMatchObject({ pose: 'walk', facing: { dx: 1, dy: -1 } })
      await touch('touchStart', [110, height - 120], right)
      expect((await game.state()).room.shots).toMatchObject([{ heading: { dx: 1, dy: -1 } }])
      await touch('touchEnd')
      expect(await place(game)).toMatchObject({ pose: 'stand' })

      await game.resumeClock()
      const endGame = async () => {
        await page.locator('#pause').tap()
        await game.shows('paused')
        await game.tap(128, 137)
      }
      await endGame()
      await game.shows('scores')
      await game.breathe()
      await game.tap(128, 194)
      await game.says('Selected: WATCH AGAIN')
      await game.tap(24, 147)
      await game.says('Selected: PLAY.')
      await game.tap(128, 193)
      await game.shows('scores')
      await game.breathe()
      await game.tap(128, 209)
      await game.shows('title')
      await game.tap(128, 122)
      await game.shows('code')
      await game.breathe()
      await game.tap(128, 77 + 20 * (await game.puzzle()).right)
      await game.says('Right, for')
      await endGame()
      await game.shows('name')
      await game.breathe()
      for (const [x, y] of [
        [47, 119],
        [24, 119],
        [47, 197],
        [116, 138],
        [208, 197],
      ])
        await game.tap(x, y)
      await game.says(/: BO, \d+/)
    })
  })
}
