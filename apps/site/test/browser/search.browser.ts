import { expect } from '@playwright/test'
import { open, test } from './manual.js'

test('search leads to a section', async ({ page }) => {
  await open(page, './')
  await page.keyboard.press('/')
  await page.getByRole('searchbox').fill('rate of fire')
  await page.getByRole('link', { name: /Limit a gun/ }).click()
  await expect(page).toHaveURL(/packages\/timer\/#limit-a-guns-rate-of-fire$/)
  await expect(page.getByRole('heading', { name: /Limit a gun/ })).toBeInViewport()
})
