import { expect } from '@playwright/test'
import { berzerkRoom } from '@retro/seeded-maze'
import { button, open, test } from './playground.js'

test("walks Berzerk's rooms, stopped by walls, and wraps at the edge of the world", async ({
  game,
  page,
}) => {
  const whereabouts = page.locator('#whereabouts')
  await open(game)
  await button(page, 'Berzerk rooms').press('Enter')
  await game.press('ArrowUp', 'ArrowRight', 'ArrowRight')
  await expect(whereabouts).toContainText('Room 83, 49. Column 2, row 2.')
  await game.press('ArrowUp', 'ArrowRight', 'ArrowUp')
  await expect(whereabouts).toContainText('Room 83, 48. Column 3, row 3.')
  await expect(page.locator('#room-code')).toContainText(berzerkRoom(83, 48).pillars)
  await expect(page).toHaveURL(/\?view=rooms&x=83&y=48$/)
  await page.reload()
  await expect(whereabouts).toContainText('Room 83, 48.')

  await page.getByLabel('Room x').fill('999')
  await expect(whereabouts).toContainText('Room 83, 48.')
  await page.getByLabel('Room x').fill('0')
  await button(page, 'Walk west').click()
  await expect(whereabouts).toContainText('Room 255, 48. Column 5, row 2.')
})
