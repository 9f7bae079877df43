import { mkdirSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect } from '@playwright/test'
import { serve } from '@retro/server/node'
import { test } from './site.js'

const dist = new URL('../../dist/', import.meta.url)
const NOON = Date.UTC(2027, 0, 5, 12)

/** The built game and its board, whose clock stands at noon. */
const withBoard = test.extend({
  baseURL: async ({ mode: _ }, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true })
    const boards = `${outputDir}/boards.mjs`
    writeFileSync(
      boards,
      `import config from '${new URL('rocks-boards.js', dist)}'
       export default { boards: config.boards.map((board) => ({ ...board, now: () => ${NOON} })) }`,
    )
    const server = await serve(boards, {
      port: 0,
      database: `${outputDir}/board.db`,
      game: fileURLToPath(new URL('rocks', dist)),
      log: { write() {} },
    })
    await use(server.url)
    await server.stop()
  },
})
test.use({
  viewport: { width: 500, height: 300 },
  harmless: /WebGL|ERR_INTERNET_DISCONNECTED|status of 4(04|22)/,
})

/** Each frame runs seven steps. */
async function frames(page, count) {
  for (let frame = 0; frame < count; frame++) await page.clock.fastForward(120)
}
const screenOf = (page) => page.locator('body').getAttribute('data-screen')
const numberIn = async (page, selector) => Number((await page.locator(selector).textContent()).match(/\d+/))

/** Rams rocks until no life is left. */
async function crash(page) {
  await page.keyboard.down('w')
  for (let turn = 0; (await screenOf(page)) !== 'title'; turn++) {
    await page.keyboard[turn % 3 === 0 ? 'down' : 'up']('d')
    await frames(page, 5)
  }
  for (const key of 'wd') await page.keyboard.up(key)
  await frames(page, 4)
}

withBoard(
  'a run goes on after a reload, is ranked with its ship, and comes back as a ghost',
  async ({ page }) => {
    const submits = []
    page.on('request', (request) => request.method() === 'POST' && submits.push(request.url()))
    await page.clock.setSystemTime(NOON)
    await page.goto('./')
    await expect(page.locator('#notice')).toContainText('No scores yet')
    await frames(page, 4)
    await expect(page.locator('.calendar')).toHaveText(/STREAK 0 RESETS IN (12:00:00|11:59:\d\d)/)
    await page.getByText('FAN').click()
    await page.getByRole('button', { name: 'PLAY' }).click()

    await page.mouse.move(400, 150)
    await page.mouse.down()
    for (let turn = 0; turn < 3 || (await numberIn(page, '#score')) === 0; turn++) {
      await page.mouse.move(250 + 100 * Math.cos(turn), 150 + 100 * Math.sin(turn))
      await frames(page, 3)
    }
    await page.mouse.up()
    const [shown, time] = [await numberIn(page, '#score'), await page.locator('#time').textContent()]

    await page.reload()
    await expect(page.locator('#headline')).toContainText('Your run is waiting')
    await expect(page.locator('#notice')).toContainText('No scores yet')
    expect(await numberIn(page, '#headline')).toBeGreaterThanOrEqual(shown)
    await frames(page, 4)
    await expect(page.locator('#time')).toHaveText(time)
    await page.keyboard.press('Enter')
    expect(await screenOf(page)).toBe('playing')
    await crash(page)

    const score = await numberIn(page, '#headline')
    await expect(page.locator('#send')).toContainText('This sends your name')
    expect(submits).toEqual([])
    await page.context().setOffline(true)
    await page.getByLabel('Your name').fill('shit')
    await page.keyboard.press('Enter')
    await expect(page.locator('#sent')).toContainText('when the board is back')
    await page.context().setOffline(false)
    await expect(page.locator('#sent')).toContainText('name')
    await page.getByLabel('Your name').fill('<b>Ada</b>')
    await page.keyboard.press('Enter')
    await expect(page.locator('#sent')).toHaveText('You are number 1 of 1.')
    await expect(page.locator('.mine td')).toHaveText(['1', '', '<b>Ada</b>', `${score}`, /^\d:\d\d$/])
    await expect(page.locator('.mine svg')).toHaveAttribute('aria-label', 'fan')
    await expect(page.locator('#send')).toBeHidden()
    await expect(page.locator('#streak')).toHaveText('STREAK 1')

    await page.getByRole('button', { name: 'PLAY' }).click()
    await frames(page, 1)
    await expect(page.locator('#ghost')).toHaveText('GHOST 0')
    while ((await numberIn(page, '#ghost')) === 0) await frames(page, 3)
    await expect(page.locator('#score')).toHaveText('0')
  },
)

test.describe('on a phone, with no board', () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true })

  test('a tap fires, and a menu that is toggled quickly ends as it was left', async ({ page }) => {
    await page.goto('rocks/')
    await expect(page.locator('#notice')).toContainText('out of reach')
    await frames(page, 4)
    await page.getByRole('button', { name: 'PLAY' }).tap()
    for (let turn = 0; turn < 3 || (await numberIn(page, '#score')) === 0; turn++) {
      await page.touchscreen.tap(195 + 100 * Math.cos(turn), 350 + 100 * Math.sin(turn))
      await frames(page, 1)
    }
    await expect(page.locator('#lives')).toHaveText('▲▲▲')
    for (let press = 0; press < 4; press++) {
      await page.keyboard.press('Escape')
      await page.clock.runFor(32)
    }
    await frames(page, 5)
    await expect(page.locator('#menu')).toHaveCSS('opacity', '0')
  })
})
