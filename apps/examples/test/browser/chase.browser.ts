import { expect } from '@playwright/test'
import { SIDES } from '@retro/seeded-maze'
import { Game } from '../../chase/game.js'
import { test } from './site.js'

test('dots score, the chasers catch a player who stands still, and the game starts again', async ({
  page,
}) => {
  const { board, player } = new Game('cat 1')
  const open = SIDES.findIndex((side) => board.isOpen(player.cell.x, player.cell.y, side))
  const [hud, message] = [page.locator('#hud'), page.locator('#message')]
  await page.goto('chase/?seed=cat')
  await expect(hud).toHaveText('SCORE 0 LIVES 3')
  for (const lives of [2, 1, 0]) {
    await expect(message).toHaveText('READY')
    await page.keyboard.press(`Arrow${['Up', 'Right', 'Down', 'Left'][open]}`)
    while (!(await hud.textContent()).includes(`LIVES ${lives}`)) await page.clock.runFor(500)
  }
  await expect(hud).toContainText(/SCORE [1-9]/)
  await expect(message).toContainText('GAME OVER')
  await page.keyboard.press('Space')
  await page.clock.runFor(50)
  await expect(hud).toHaveText('SCORE 0 LIVES 3')
  await page.locator('canvas').click({ position: { x: 5, y: 5 } })
  await page.clock.runFor(50)
  await expect(message).toBeEmpty()
})
