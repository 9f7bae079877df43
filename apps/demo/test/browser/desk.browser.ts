import { expect } from '@playwright/test'
import { flyWithKeys } from '../../tools/piloted-keys.js'
import { test } from './game.js'

test.use({ viewport: { width: 1366, height: 657 } })

test('the map and the upgrades stand beside the picture, and a still game leaves the page alone', async ({
  game,
  page,
}) => {
  const plan = () => page.locator('.map canvas').evaluate((canvas) => canvas.toDataURL())
  await game.openWithClock('Heist')
  await page.evaluate(() =>
    deadbolt.app.go({ to: 'play', players: 1, continued: { floor: 2, upgrades: ['spread'] } }),
  )
  await game.step(60)
  await expect(page.locator('#panels')).toContainText(/FLOOR 2.*SPREAD/)
  const [map, picture, held] = await Promise.all(
    ['.map', '#game', '.held'].map((part) => page.locator(part).boundingBox()),
  )
  expect(picture.height).toBe(657)
  expect(map.x + map.width).toBeLessThan(picture.x)
  expect(held.x).toBeGreaterThan(picture.x + picture.width)

  const atFirst = await plan()
  await flyWithKeys(page, 1, ({ tick }) => tick < 240, 60)
  expect(await plan()).not.toBe(atFirst)

  await game.press('Escape')
  await page.evaluate(() => {
    globalThis.changes = 0
    const all = { subtree: true, childList: true, attributes: true, characterData: true }
    new MutationObserver(() => changes++).observe(document.querySelector('#panels'), all)
    document.querySelector('.map canvas').getContext('2d').clearRect = () => changes++
  })
  await game.ticksPass()
  expect(await page.evaluate(() => changes)).toBe(0)
})

test('the map is not blank between a change of its size and the next frame', async ({ game, page }) => {
  const map = () =>
    page.locator('.map canvas').evaluate((canvas) => {
      const { width, height } = canvas
      return { width, isDrawn: canvas.getContext('2d').getImageData(0, 0, width, height).data.some(Boolean) }
    })
  await game.openWithClock('Heist')
  await game.press('1')
  const { width } = await map()
  await page.setViewportSize({ width: 1600, height: 657 })
  await expect.poll(async () => (await map()).width).not.toBe(width)
  expect((await map()).isDrawn).toBe(true)
})

test('a button and two keys give full screen, and leaving it pauses', async ({ game, page }) => {
  const isFull = (expected) =>
    expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(expected)
  await game.open()
  await page.getByRole('button', { name: 'Full screen' }).click()
  await isFull(true)
  await game.press('Alt+Enter')
  await isFull(false)
  await game.shows('title')
  await game.press('F4', 'Space')
  await game.shows('play')
  await isFull(true)
  await page.evaluate(() => document.exitFullscreen())
  await game.shows('paused')
})
