import { expect } from '@playwright/test'
import { neighbour, OPPOSITE, SIDES, solve } from '@retro/seeded-maze'
import { test } from './site.js'

const KEYS = { north: 'ArrowUp', east: 'ArrowRight', south: 'ArrowDown', west: 'ArrowLeft' }
const STEP_MS = 125

declare const game
declare const cave

test('Cave Snake plays from a file, and its score is there after a reload', async ({ page }) => {
  await page.goto(new URL('../../snake/index.html?seed=cat', import.meta.url).href)
  await page.getByLabel('Name').fill('<b>ADA')
  await page.keyboard.press('Enter')
  // So that each press comes halfway between two steps.
  await page.clock.runFor(STEP_MS / 2)

  const level = await page.evaluate(() => ({ ...cave, data: [...cave.data] }))
  const [gem] = await page.evaluate(() => game.gems)
  const path = solve(level, level.start, gem)
  let heading = null
  for (const [index, { x, y }] of path.slice(1).entries()) {
    heading = SIDES.find((side) => {
      const next = neighbour(path[index], side)
      return next.x === x && next.y === y
    })
    await page.keyboard.press(KEYS[heading])
    await page.clock.runFor(STEP_MS)
    expect(await page.evaluate(() => game.snake[0])).toEqual({ x, y })
  }
  await expect(page.locator('#status')).toContainText(/Score [1-9]\d* · Lives 3/)
  await page.keyboard.press(KEYS[OPPOSITE[heading]])
  expect(await page.evaluate(() => game.turns)).toEqual([])

  // It runs into the rock, comes back, and waits for a key until the time is up.
  await page.clock.runFor(10_000)
  await expect(page.locator('#status')).toContainText('Lives 2')
  await page.clock.runFor(51_000)
  const [, score] = (await page.locator('#status').textContent()).match(/Game over, with (\d+)\.$/)
  await expect(page.getByRole('listitem')).toHaveText([`<b>ADA ${score}`])
  await page.reload()
  await expect(page.getByRole('listitem')).toHaveText([`<b>ADA ${score}`])
})

test('a name of spaces keeps its score', async ({ page }) => {
  await page.goto(new URL('../../snake/index.html?seed=cat', import.meta.url).href)
  await page.getByLabel('Name').fill('   ')
  await page.keyboard.press('Enter')
  await page.evaluate(() => Object.assign(game, { score: 30 }).lives.forfeit())
  await page.clock.runFor(1000)
  await expect(page.getByRole('listitem')).toHaveText(['--- 30'])
})
