import { expect } from '@playwright/test'
import { MazeWorld, Random } from '@retro/seeded-maze'
import { route } from '../support/route.js'
import { test } from './site.js'

const seed = 'cat'
const world = new MazeWorld({ seed, width: 6, height: 6, braid: 0.6 })

function gemOf(x) {
  const random = new Random(seed).fork(`${x},0`)
  return { x: random.between(1, 5), y: random.between(1, 5) }
}

async function walk(page, arrows) {
  for (const arrow of arrows) {
    await page.keyboard.press(`Arrow${arrow}`)
    for (const ms of [20, 180, 20]) await page.clock.fastForward(ms)
  }
}

async function showsMessage(page, text) {
  while (!(await page.locator('#message').textContent()).includes(text)) await page.clock.runFor(20)
}

test('gems add time, walls block, new chunks load, time runs out, and the score is kept', async ({
  page,
}) => {
  const hud = page.locator('#hud')
  await page.goto(`maze/?seed=${seed}`)
  await showsMessage(page, 'PRESS AN ARROW')
  await page.clock.fastForward(5000)
  await expect(hud).toHaveText('TIME 0:30 GEMS 0 BEST 0')

  // Were the wall not to stop this step, the route would miss every gem.
  let cell = { x: 0, y: 0 }
  await walk(page, [world.chunk(0, 0).isOpen(0, 0, 'north') ? 'Left' : 'Up'])
  for (const x of [0, -1, -2, -3]) {
    const chunk = world.chunk(x, 0)
    await walk(page, route(chunk, cell, gemOf(x)))
    await expect(hud).toContainText(`GEMS ${1 - x}`)
    if (x === 0) await expect(hud).toContainText(/TIME 0:3[1-5]/)
    const y = [0, 1, 2, 3, 4, 5].find((row) => chunk.isOpen(0, row, 'west'))
    await walk(page, [...route(chunk, gemOf(x), { x: 0, y }), 'Left'])
    cell = { x: 5, y }
  }

  await page.clock.fastForward(60_000)
  await expect(page.locator('#message')).toContainText('TIME UP GEMS 4 NO. 1')
  await page.keyboard.press('Space')
  await showsMessage(page, 'PRESS AN ARROW')
  await walk(page, route(world.chunk(0, 0), { x: 0, y: 0 }, gemOf(0)))
  await expect(hud).toContainText('GEMS 1')

  await page.reload()
  await showsMessage(page, 'PRESS AN ARROW')
  await page.clock.runFor(50)
  await expect(hud).toContainText('GEMS 0 BEST 4')
})
