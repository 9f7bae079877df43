import { expect } from '@playwright/test'
import { solve } from '@retro/seeded-maze'
import { Floor, isAt } from '../../rogue/floor.js'
import { route } from '../support/route.js'
import { test } from './site.js'

const SIDE_OF = { Up: 'north', Right: 'east', Down: 'south', Left: 'west' }

test('a door needs its key, the fog lifts, and the stairs lead down', async ({ page }) => {
  // A second copy of the floor, to know where the player is after a rat has been in the way.
  const floor = new Floor('cat 1', 9)
  const { locks, exit, width, height, data } = floor.dungeon
  const doorsOpen = { width, height, data: data.slice() }
  for (const { door } of locks) doorsOpen.data[floor.tileOf(door)] = 0
  const hud = page.locator('#hud')
  // A copy is read, since Chromium warns about reading a drawn canvas twice.
  const drawn = () =>
    page.locator('canvas').evaluate((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')
      copy.drawImage(canvas, 0, 0)
      return copy.getImageData(0, 0, canvas.width, canvas.height).data.filter(Boolean).length
    })

  async function stepTowards(goal) {
    const [arrow] = route(doorsOpen, floor.player, goal)
    floor.walk(SIDE_OF[arrow])
    await page.keyboard.press(`Arrow${arrow}`)
  }
  async function walkTo(goal) {
    while (!isAt(floor.player, goal)) await stepTowards(goal)
  }

  await page.goto('rogue/?seed=cat')
  await expect(hud).toContainText('KEYS NONE')
  const atFirst = await drawn()
  await walkTo(solve(doorsOpen, floor.player, locks[0].door).at(-2))
  await stepTowards(locks[0].door)
  await expect(hud).toContainText('IT NEEDS THE RED KEY')
  expect(await drawn()).toBeGreaterThan(atFirst)
  for (const { key } of locks) await walkTo(key)
  await expect(hud).toContainText('KEYS RED BLUE GOLD')
  await walkTo(exit)
  await expect(hud).toContainText('FLOOR 2')
})
