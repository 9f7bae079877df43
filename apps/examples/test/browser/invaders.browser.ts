import { expect } from '@playwright/test'
import { test } from './site.js'

async function open(page) {
  await page.goto('invaders/?seed=1')
  await expect(page.locator('#message')).toContainText('HIGH SCORES')
}

async function playUntil(page, pattern, stepMs = 400) {
  while (!pattern.test(await page.locator('#message').textContent())) await page.clock.runFor(stepMs)
}

/** How many pixels of the canvas have the yellow of the top row of aliens or the purple of the next two. */
function alienPixels(page) {
  return page.locator('canvas').evaluate((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')
    copy.drawImage(canvas, 0, 0)
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height)
    return new Uint32Array(data.buffer).filter((abgr) => abgr === 0xff3fd2ff || abgr === 0xffff72d6).length
  })
}

test('the zombie shoots aliens in attract mode, and scores nothing', async ({ page }) => {
  await open(page)
  const before = await alienPixels(page)
  await page.clock.runFor(6000)
  expect(await alienPixels(page)).toBeLessThan(before)
  await expect(page.locator('#hud')).toHaveText('P1 0 SHIPS 0')
})

test('two players take turns, earn a ship, see the tally and keep their scores', async ({ page }) => {
  test.slow()
  const message = page.locator('#message')
  await open(page)
  await page.keyboard.press('2')
  await page.clock.runFor(50)
  await expect(page.locator('#hud')).toHaveText('P1 0 SHIPS 3 P2 0 SHIPS 3')
  await expect(message).toHaveText('PLAYER 1')

  await page.keyboard.down('ArrowLeft')
  await page.clock.runFor(200)
  await page.keyboard.up('ArrowLeft')
  await page.keyboard.down('Space')
  const seen = []
  while (!(await message.textContent()).includes('GAME OVER')) {
    await page.clock.runFor(400)
    seen.push((await page.locator('#hud').textContent()) + (await message.textContent()))
  }
  await page.keyboard.up('Space')
  expect(seen.join()).toMatch(/PLAYER 2,.*PLAYER 1,.*IS OUT/)
  const ships = seen.map((text) =>
    text
      .match(/P1 (\d+) SHIPS (\d)/)
      .slice(1)
      .map(Number),
  )
  const earned = ships.findIndex(([score]) => score >= 300)
  expect(ships[earned][1]).toBe(ships[earned - 1][1] + 1)

  await playUntil(page, /POINTS/)
  const figures = async (label) =>
    (await message.textContent()).match(`${label} +(\\d+) +(\\d+)`).slice(1).map(Number)
  const [wasps, moths, grubs, points] = await Promise.all(['WASP', 'MOTH', 'GRUB', 'POINTS'].map(figures))
  expect(points).toEqual([0, 1].map((player) => wasps[player] * 30 + moths[player] * 20 + grubs[player] * 10))
  const scores = (await page.locator('#hud').textContent()).match(/\d+(?= SHIPS)/g)

  await page.keyboard.press('Enter')
  for (const [player, name] of ['ada', 'bo'].entries()) {
    await playUntil(page, new RegExp(`PLAYER ${player + 1}\nTYPE`), 20)
    await page.keyboard.type(name)
    await page.keyboard.press('Enter')
  }
  await playUntil(page, /(?=.*ADA)(?=.*BO )/s, 20)
  await open(page)
  await expect(message).toContainText(`ADA ${scores[0]}`)
  await expect(message).toContainText(`BO ${scores[1]}`)
})
