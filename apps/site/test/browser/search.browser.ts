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

test('search gives the task first', async ({ page }) => {
  const firsts = {
    tween: /timer\/#.*tween/,
    leaderboard: /packages\/server\/#|highscores\/#.*online/,
    'path finding': /seeded-maze\/#find-a-path/,
    pathfinding: /seeded-maze\/#find-a-path/,
    'A*': /seeded-maze\/#find-a-path/,
    'a star': /seeded-maze\/#find-a-path/,
    ghost: /#race-a-ghost/,
    'high scores': /highscores\/#save-a-score/,
    dungeons: /seeded-maze\/#make-a-dungeon/,
    performance: /docs\/performance/,
  }
  await open(page, './')
  await page.keyboard.press('/')
  const results = page.locator('a.result')
  for (const [words, address] of Object.entries(firsts)) {
    await page.getByRole('searchbox').clear()
    await expect(results).toHaveCount(0)
    await page.getByRole('searchbox').fill(words)
    await expect(results.first(), words).toHaveAttribute('href', address)
  }
})
