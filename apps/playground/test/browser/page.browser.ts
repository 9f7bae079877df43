import { expect } from '@playwright/test'
import { button, open, test } from './playground.js'

test('names a bad value in the address, and keeps the good ones', async ({ game, page }) => {
  const bad = [
    'width=1e9',
    'width=-3',
    'width=2.5',
    'width=',
    'braid=NaN',
    'braid=30',
    'algorithm=constructor',
  ]
  bad.push('view=%3Cb%3E', 'x=256', 'y=Infinity', 'solution=%', 'seed=a%0Ab', `seed=${'x'.repeat(5000)}`)
  for (const pair of bad) {
    await open(game, `?height=5&${pair}`)
    await expect(page.getByRole('alert')).toContainText(`${pair.split('=')[0]} must be`)
    await expect(page.locator('#summary')).toContainText('24 × 5 cells')
  }
  await open(game, '?algorithm=HuntAndKill&width=100&height=100&seed=&from=mail')
  await expect(page.locator('#summary')).toContainText('100 × 100 cells')
  await expect(page.getByLabel('Algorithm')).toHaveValue('huntAndKill')
  await expect(page.locator('#notice')).toBeEmpty()
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 })

  test('nothing overflows, and taps walk the rooms', async ({ game, page }) => {
    const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth)
    await open(game, `?width=100&height=100&seed=${'W'.repeat(100)}`)
    expect(await pageWidth()).toBe(320)
    await button(page, 'Puzzles').tap()
    expect(await pageWidth()).toBe(320)
    await button(page, 'Berzerk rooms').tap()
    await button(page, 'Walk west').tap()
    await expect(page.locator('#whereabouts')).toContainText('Room 82, 49.')
    expect(await pageWidth()).toBe(320)
  })
})

test('links back to the game, and shares no script with it', async ({ game, page }) => {
  let scripts = []
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()))
  await open(game)
  const own = scripts
  scripts = []
  await page.getByRole('link', { name: 'Play Deadbolt' }).click()
  await game.shows('title')
  expect(own).toHaveLength(1)
  expect(scripts).not.toContain(own[0])
})
