import { fileURLToPath } from 'node:url'
import { test as base, expect } from '@playwright/test'
import { serve } from '@retro/core/testing/serve'
import sirv from 'sirv'

const files = sirv(fileURLToPath(new URL('../../dist', import.meta.url)), { dev: true })

/** Serves the site at /manual/. An error, or a request to another host, fails the test. */
const test = base.extend({
  baseURL: async ({ browserName: _ }, use) => {
    const site = await serve((request, response) => {
      request.url = request.url.replace(/^\/manual/, '')
      files(request, response)
    })
    await use(`${site.url}manual/`)
    site.close()
  },
  page: async ({ page, baseURL }, use) => {
    const faults = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('console', (message) => /hydration/i.test(message.text()) && faults.push(message.text()))
    page.on(
      'request',
      (request) => new URL(request.url()).host !== new URL(baseURL).host && faults.push(request.url()),
    )
    await use(page)
    expect(faults).toEqual([])
  },
})

async function open(page, path) {
  await page.goto(path)
  await page.waitForLoadState('networkidle')
}

test('search leads to a section, and the game is one folder up', async ({ page, baseURL }) => {
  await open(page, './')
  const game = page.getByRole('link', { name: 'Play Deadbolt', exact: true })
  expect(await game.evaluate(({ href }) => href)).toBe(new URL('..', baseURL).href)
  await page.keyboard.press('/')
  await page.getByRole('searchbox').fill('rate of fire')
  await page.getByRole('link', { name: /Limit a gun/ }).click()
  await expect(page).toHaveURL(/packages\/timer\/#limit-a-guns-rate-of-fire$/)
  await expect(page.getByRole('heading', { name: /Limit a gun/ })).toBeInViewport()
})

test('the map follows its seed and its kind', async ({ page }) => {
  await open(page, 'packages/seeded-maze/')
  const picture = () => page.locator('.live svg').innerHTML()
  const first = await picture()
  await page.getByLabel('Seed', { exact: true }).fill('<b>')
  expect(await picture()).not.toBe(first)
  await page.getByLabel('Seed', { exact: true }).fill('cat')
  expect(await picture()).toBe(first)
  const seen = new Set()
  const kinds = await page.locator('.live option').allTextContents()
  for (const kind of kinds) {
    await page.locator('.live select').selectOption(kind)
    seen.add(await picture())
  }
  expect(seen.size).toBe(kinds.length)
})

test('the ball follows an easing to its end', async ({ page }) => {
  await open(page, 'packages/timer/')
  const figure = page.locator('.live').first()
  await expect(figure.getByRole('img', { name: 'easeOutBounce against time' })).toBeVisible()
  await expect(figure.locator('select')).toHaveValue('easeOutBounce')
  await figure.locator('select').selectOption('easeInOutBack')
  await expect(figure.locator('circle').last()).toHaveAttribute('cy', '0')
})

test('the ball on a spring comes to rest on its target', async ({ page }) => {
  await open(page, 'packages/timer/')
  const ball = page.getByRole('img', { name: 'A ball on a spring' }).locator('circle')
  await expect(ball).toHaveAttribute('cx', '70')
  await page.getByRole('button', { name: 'Move the target' }).click()
  await expect(ball).toHaveAttribute('cx', '180')
})

test('the tally counts, and can be skipped', async ({ page }) => {
  await open(page, 'packages/tally/')
  const board = page.locator('.live pre')
  await page.getByRole('button', { name: 'Count' }).click()
  await expect(board).not.toContainText('total')
  await expect(board).toContainText('basic')
  await page.getByRole('button', { name: 'Skip', exact: true }).click()
  await expect(board).toContainText(/total\s+12 = 2300\s+9 = 1900\s+bonus\s+1000\s+0/)
})
