import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { resolve } from 'node:path'
import { expect, test } from '@playwright/test'
import { freePort } from '@retro/core/testing/redis-server'
import { Game } from '../../../demo/test/browser/game.js'
import { openWithClockPaused } from '../../../demo/tools/piloted-keys.js'
import { spawnServer } from '../../testing/server-process.js'

let [folder, server] = []
test.beforeAll(async () => {
  folder = mkdtempSync(resolve(tmpdir(), 'deadbolt-impatient-'))
  server = await spawnServer(['--port', `${await freePort()}`, '--database', resolve(folder, 'board.db')])
})
test.afterAll(async () => {
  await server.end()
  rmSync(folder, { recursive: true })
})

/** Runs in the page: the pilot steers to the vault or, on the second floor, stands still until it is caught. */
function fight() {
  const { app, Pilot } = deadbolt
  const { run } = app.screen
  const pilot = new Pilot()
  const [steering, standing] = [() => pilot.next(run), () => ({ dx: 0, dy: 0, fire: false })]
  while (run.state.stage === 'floor') {
    const { dx, dy, fire } = run.state.wave === 1 ? steering() : standing()
    const held = { ArrowLeft: dx < 0, ArrowRight: dx > 0, ArrowUp: dy < 0, ArrowDown: dy > 0, Period: fire }
    for (const [code, isDown] of Object.entries(held))
      dispatchEvent(new KeyboardEvent(isDown ? 'keydown' : 'keyup', { code, repeat: true }))
    deadbolt.loop.update(1000 / 60)
  }
  dispatchEvent(new KeyboardEvent('keyup', { key: 'Meta' }))
}

for (const [device, options] of Object.entries({
  key: { viewport: { width: 640, height: 480 } },
  touch: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
})) {
  test.describe(`by ${device}`, () => {
    test.use(options)

    test('a player who taps fire five times a second chooses nothing unseen', async ({ page }) => {
      const game = new Game(page, server)
      game.isClockPaused = true
      await openWithClockPaused(page, server.url, 'taps')
      const button = (name) => page.getByRole('button', { name, exact: true })

      /** The thumb is on the last button that there is, or else on fire. The clock moves only between taps. */
      const tap = async () => {
        if (device === 'key') await page.keyboard.press('Space')
        else {
          const { x, y, width, height } = await page.locator('.choosing button, #fire').last().boundingBox()
          await page.touchscreen.tap(x + width / 2, y + height / 2)
        }
        await game.step(9)
      }
      const tapsStopAt = async (screen, unanswered) => {
        await expect
          .poll(() => tap().then(() => game.screen()), { intervals: [0], timeout: 60_000 })
          .toBe(screen)
        for (let taps = 0; taps < 6; taps++) await tap()
        await game.shows(screen)
        await game.says(unanswered)
        await expect(page.locator('#wait')).toBeVisible()
        await game.breathe()
        await expect(page.locator('#wait')).toBeHidden()
      }
      const choose = (key, target) =>
        device === 'key' ? game.press(key) : target.tap().then(() => game.ticksPass())
      const firstChoice = page.locator('.choosing button').first()

      await choose('Space', button('1 PLAYER'))
      for (let taps = 0; taps < 6; taps++) await tap()
      await page.evaluate(fight)
      await tapsStopAt('lock', 'Which word is')
      await choose('Digit1', firstChoice)
      await tapsStopAt('upgrade', 'Choose an upgrade')
      await choose('Digit1', firstChoice)
      await game.step(60)
      await page.evaluate(fight)
      await tapsStopAt('tally', 'Game over')
      await tapsStopAt('name', /enter your name: $/)
      await choose('A', button('A'))
      await choose('Enter', button('OK'))
      await tapsStopAt('join', 'Selected: NO')
      await choose('Space', firstChoice)
      await tapsStopAt('scores', 'Selected: PLAY AGAIN')
    })
  })
}
