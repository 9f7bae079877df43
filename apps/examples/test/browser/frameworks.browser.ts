import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { serveModule } from '@retro/core/testing/serve'

test('a React and a Vue display follow every change, with nothing but subscribe', async ({ page }) => {
  const faults = []
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('console', (message) => {
    // React reports here a reading that is a new array each time.
    if (message.type() === 'error') faults.push(message.text())
  })
  const site = await serveModule(fileURLToPath(new URL('../support/displays.ts', import.meta.url)))
  await page.goto(site.url)
  await page.evaluate('lib.mount()')

  for (const [code, id, shown] of [
    ['saved = game.clock.snapshot()', 'seconds', '30'],
    ['game.clock.add(-3000)', 'seconds', '27'],
    ['game.clock.update(1000)', 'seconds', '26'],
    ['game.clock.pause()', 'state', 'paused'],
    ['game.clock.restore(saved)', 'seconds', '30'],
    ['', 'state', 'running'],
    ['game.watch.update(75); game.watch.lap()', 'laps', '[75]'],
    ['game.gun.use()', 'ready', 'false'],
    ['game.gun.update(100)', 'ready', 'true'],
    ['game.scene.skip()', 'done', 'true'],
    ['game.lives.start()', 'shield', 'true'],
    ['game.lives.update(500)', 'shield', 'false'],
    ['game.turns.start(); game.turns.die(); game.turns.next()', 'current', '1'],
    ['game.team.add(4)', 'pool', '7'],
    ['game.combo.hit()', 'hits', '1'],
    ['game.counter.update(625)', 'rows', '"kills":[1]'],
    ['game.sheet.skip()', 'lines', '"points":100'],
    ["game.table.submit({ name: 'ADA', score: 5 })", 'scores', '"name":"ADA"'],
  ]) {
    await page.evaluate(`game = lib.game; ${code}`)
    for (const framework of ['react', 'vue'])
      await expect(page.locator(`#${framework}-${id}`)).toContainText(shown)
  }
  expect(await page.evaluate('lib.useThroughVue()')).toEqual(['A', 20, 25, 0.25])
  expect(faults).toEqual([])
  site.close()
})
