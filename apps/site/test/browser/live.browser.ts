import { expect } from '@playwright/test'
import { open, test } from './manual.js'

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
