import { expect } from '@playwright/test'
import { EXPERT, HEIST_RULES, inputOf, Pilot, record, UPGRADES } from '@retro/rules'
import { BREAK_TICKS } from '../../src/shell/tap-guard.js'
import { flyWithKeys } from '../../tools/piloted-keys.js'
import { test } from './game.js'
import { checkedTaps, onEachPhone, SMALLEST_PHONES } from './layout.js'

const thief = async (game) => (await game.state()).players[0]

function playedToOffer() {
  const recorder = record(HEIST_RULES, { seed: 'phone', players: 1 })
  const { run } = recorder.game
  const pilot = new Pilot(0, EXPERT)
  while (!run.state.offer && !run.state.over) recorder.step(inputOf([pilot.next(run)]))
  return recorder
}

test('a floor by keys, an upgrade, a reload, game over, its replay and the retry', async ({ game, page }) => {
  await game.openWithClock('Heist')
  await game.press('Enter')
  await game.says('Floor 1, offices.')
  await flyWithKeys(page, 1, ({ stage, over }) => stage !== 'upgrade' && !over, 600)
  await game.says('Choose an upgrade.')
  await game.step(BREAK_TICKS)
  await game.press('ArrowRight', 'Space')
  await game.clockRunsUntil('play')
  await game.says('Floor 2')

  await game.press('Escape')
  const before = await game.state()
  await expect(page.locator('.sheet .terms')).toContainText(UPGRADES[before.upgrades[0]].description)
  await page.evaluate(() => deadbolt.app.services.savedRuns.review())
  await game.openWithClock('Heist')
  await game.pick('CONTINUE')
  await game.clockRunsUntil('paused')
  expect(await game.state()).toEqual(before)

  await game.pick('END GAME')
  await game.pick('YES')
  await game.clockRunsUntil('name')
  await game.press(...'ADA', 'Enter')
  await game.clockRunsUntil('scores')
  await game.says(new RegExp(`HEIST SCORES.*ADA, ${before.players[0].score}\\.`))
  await test.step('right and left cross a row of its menu', async () => {
    const place = () => page.locator('.item.selected').boundingBox()
    await game.press('ArrowDown', 'ArrowDown')
    const left = await place()
    await game.press('ArrowRight')
    await game.says('Selected: SHARE')
    expect(await place()).toMatchObject({ y: left.y })
    await game.press('ArrowLeft')
    expect(await place()).toEqual(left)
  })
  await game.pick('WATCH REPLAY')
  await game.clockRunsUntil('replay')
  await game.press('ArrowRight')
  expect((await game.state()).tick).toBeGreaterThan(300)
  await game.press('Escape')

  await game.pick('RETRY FLOOR 2')
  expect(await game.state()).toMatchObject({ wave: 2, upgrades: before.upgrades, players: [{ score: 0 }] })
})

test('on a pad, the stick picks the mode, and a held trigger keeps the aim', async ({ game, page }) => {
  const hold = async (axes, trigger) => {
    await page.evaluate(
      ([axes, trigger]) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: trigger && index === 7 }))
        navigator.getGamepads = () => [{ id: 'pad', index: 0, axes, buttons }]
      },
      [axes, trigger],
    )
    await game.step(3)
  }
  await game.openWithClock('Classic')
  for (const axes of [
    [0, 0],
    [-1, 0],
    [0, 0],
  ])
    await hold(axes, false)
  await game.says('Heist.')
  await hold([0, 0], true)
  await hold([0, -1], false)
  await hold([0, -1], true)
  await hold([1, 0], true)
  expect(await thief(game)).toMatchObject({ pose: 'walk', firing: true, facing: { dx: 0, dy: -1 } })
})

onEachPhone((width, height) => {
  test('taps take an upgrade and the retry, and a held thumb keeps the aim', async ({ game, page }) => {
    const tap = checkedTaps(game)
    const recorder = playedToOffer()
    const { name } = UPGRADES[recorder.game.run.state.offer.choices[1]]
    await game.takeOver(recorder)
    await game.step(BREAK_TICKS)
    // Each is shown once: as a button under the picture, or as a card in it.
    await expect(page.locator('.sheet .icon')).toHaveCount(height > width ? 3 : 0)
    if (height > width) await tap(name)
    else await page.touchscreen.tap(...(await game.point(128, 100))).then(() => game.ticksPass())
    await game.says(`You took ${name}`)
    await game.clockRunsUntil('play')

    const touch = await game.fingers()
    const [x, y] = [70, height - 100]
    const trigger = [width - 80, height - 90]
    await touch('touchStart', [x, y])
    await touch('touchMove', [x, y - 30])
    await game.step(3)
    await touch('touchStart', [x, y - 30], trigger)
    await touch('touchMove', [x + 30, y], trigger)
    await game.step(3)
    expect(await thief(game)).toMatchObject({ pose: 'walk', firing: true, facing: { dx: 0, dy: -1 } })
    await touch('touchEnd')

    await tap('Pause')
    await expect(page.locator('.part .terms dt')).toHaveText(name)
    await tap('END GAME', 'YES, END IT')
    await game.clockRunsUntil('name')
    await tap('A', 'OK')
    await game.clockRunsUntil('scores')
    await expect(page.locator('.badges dt')).toHaveText(name)
    await expect(page.getByRole('button', { name: 'RETRY FLOOR 2' })).toContainText('FROM 0 POINTS')
    await tap('RETRY FLOOR 2')
    await game.says('Floor 2')
  })

  test('a hint is shown clear of the picture and the thumbs, until the game is paused', async ({
    game,
    page,
  }) => {
    await game.openWithClock()
    await checkedTaps(game)('HEIST', '1 PLAYER')
    await game.step(60)
    await game.ticksPass()
    await expect(page.locator('.hint')).toHaveText('MOVE TO BEGIN')
    const [hint, ...others] = await Promise.all(
      ['.hint', '#game', '#stick', '#fire'].map((part) => page.locator(part).boundingBox()),
    )
    const meets = (box, start, size) =>
      box[start] + 1 < hint[start] + hint[size] && hint[start] + 1 < box[start] + box[size]
    expect(others.filter((box) => meets(box, 'x', 'width') && meets(box, 'y', 'height'))).toEqual([])
    await game.tap('Pause')
    await expect(page.locator('.hint')).toBeHidden()
  })
}, SMALLEST_PHONES)
