import { expect } from '@playwright/test'
import { test } from './game.js'
import { checkedTaps, onEachPhone } from './layout.js'

const player = async (game) => (await game.state()).players[0]

onEachPhone((width, height) => {
  test('the picture and the controls fill it, thumbs move and fire, and rotating pauses', async ({
    game,
    page,
  }) => {
    const touch = await game.fingers()
    const isDoing = (doing) =>
      expect.poll(() => game.ticksPass().then(() => player(game))).toMatchObject(doing)
    await game.openWithClock()
    const onTitle = await page.locator('#game').boundingBox()
    await game.tap('1 PLAYER')
    expect(await page.locator('#game').boundingBox()).toEqual(onTitle)
    const boxes = await page
      .locator('#game, .pad, #marquee')
      .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()))
    expect(Math.max(boxes[0].width / width, boxes[0].height / height)).toBeCloseTo(1)
    expect(boxes.reduce((area, box) => area + box.width * box.height, 0) / (width * height)).toBeCloseTo(1)

    const [leaning, trigger] = [
      [110, height - 120],
      [width - 80, height - 90],
    ]
    await touch('touchStart', [80, height - 90])
    await touch('touchMove', leaning)
    await isDoing({ pose: 'walk', facing: { dx: 1, dy: -1 } })
    await touch('touchStart', leaning, trigger)
    expect((await game.state()).room.shots).toMatchObject([{ heading: { dx: 1, dy: -1 } }])
    await touch('touchEnd')
    await isDoing({ pose: 'stand' })

    await game.tap('Pause')
    await game.tap('RESUME')
    await touch('touchStart', [80, height - 120])
    await touch('touchMove', leaning)
    await game.step(90)
    await isDoing({ pose: 'walk', facing: { dx: 1, dy: 0 } })
    await touch('touchEnd')

    await page.setViewportSize({ width: height, height: width })
    await expect.poll(() => game.ticksPass().then(() => game.screen())).toBe('paused')
  })

  test('taps work every screen, whose targets are all 44 px or more', async ({ game, page }) => {
    const tap = checkedTaps(game)
    await game.openWithClock()
    await tap('2 PLAYERS')
    await game.says('Player 2 needs a gamepad or a keyboard.')
    await page.locator('.notice').tap()
    await tap('SETTINGS', 'VOLUME: more')
    await game.says('VOLUME, 7')
    await tap('KEYS', 'Go back', 'GAMEPAD', 'BACK', 'BACK', '1 PLAYER', 'Pause', 'END GAME', 'YES, END IT')
    await game.clockRunsUntil('scores')
    await tap(
      'WATCH REPLAY',
      'Speed',
      'LEAVE',
      'TITLE SCREEN',
      'SCORES & REPLAYS',
      'TITLE SCREEN',
      'CRACK THE CODE',
    )
    const { words, right } = await game.puzzle()
    await tap(words[right - 1])
    await game.says('Right, for')
    await tap('Pause', 'END GAME', 'YES, END IT')
    await game.clockRunsUntil('name')
    await tap('B', 'A', 'DELETE', 'O', 'OK')
    await game.clockRunsUntil('scores')
    await game.says(/: BO, \d+/)
    await tap('PLAY AGAIN')
    await game.shows('code')
  })
})

test.describe('on a short screen', () => {
  test.use({ viewport: { width: 740, height: 300 }, hasTouch: true, isMobile: true })

  test('a finger scrolls a long menu, and picks nothing by it', async ({ game, page, context }) => {
    await game.open()
    for (const name of ['SETTINGS', 'KEYS']) await game.tap(name)
    const last = page.getByRole('button', { name: 'BACK', exact: true })
    await expect(last).not.toBeInViewport()
    const cdp = await context.newCDPSession(page)
    for (const [type, y] of [['touchStart', 260], ['touchMove', 200], ['touchMove', 100], ['touchEnd']]) {
      await cdp.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 200, y }] : [] })
      await game.ticksPass()
    }
    await expect(last).toBeInViewport()
    await game.says('Pick a control to change. Selected: P1 UP')
  })
})
