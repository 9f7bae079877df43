import { serve } from '@retro/core/testing/serve'
import { expect, onTestFinished, test } from 'vitest'
import { serveBuild } from '../../../apps/demo/tools/serve-build.js'
import { inFirefox } from './firefox.js'

const SLOWLY = { timeout: 30_000 }

/** The game, by key presses and what it tells a screen reader. */
function playerOf(page, frame = page) {
  const said = () => frame.$eval('#announcer', ({ textContent }) => textContent)
  const screen = () => frame.evaluate(() => document.body.dataset.screen)
  // The game drops presses that run on from one screen into the next.
  const pause = (frames) =>
    frame.evaluate(async (frames) => {
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame)
    }, frames)
  const press = async (key) => {
    await page.keyboard.press(key)
    await pause(4)
  }
  return {
    press,
    said,
    screen,
    async shows(name) {
      await expect.poll(screen, SLOWLY).toBe(name)
      await pause(40)
    },
    async pick(label) {
      for (let moves = 0; !(await said()).includes(`Selected: ${label}`); moves++) {
        expect(moves, `a menu item "${label}"`).toBeLessThan(15)
        await press('ArrowDown')
      }
      await press('Enter')
    },
  }
}

/** Holds the keys that the pilot would, until it has enough points for the table. */
async function score(page) {
  const pilot = await page.evaluateHandle(() => new deadbolt.Pilot(0))
  const toBeat = await page.evaluate(
    () => deadbolt.app.services.tables.opened.find(({ id }) => id === 'deadbolt-heist').rows.at(-1).score,
  )
  let held = []
  for (let points = 0; points <= toBeat; ) {
    const now = await pilot.evaluate((pilot) => {
      const { run } = deadbolt.app.screen
      return { ...pilot.next(run), points: run.scores[0], over: run.state.over }
    })
    expect(now.over).toBe(false)
    points = now.points
    const keys = {
      ArrowLeft: now.dx < 0,
      ArrowRight: now.dx > 0,
      ArrowUp: now.dy < 0,
      ArrowDown: now.dy > 0,
      ' ': now.fire,
    }
    const wanted = Object.keys(keys).filter((key) => keys[key] && points <= toBeat)
    for (const key of held) if (!wanted.includes(key)) await page.keyboard.up(key)
    for (const key of wanted) if (!held.includes(key)) await page.keyboard.down(key)
    held = wanted
  }
}

test('Firefox plays a heist to a score, which is there after a reload', async () => {
  const site = await serveBuild()
  onTestFinished(site.close)
  await inFirefox(async (page) => {
    const player = playerOf(page)
    await page.goto(`${site.url}?seed=54&inspect`)
    await player.shows('title')
    await player.press('1')
    await player.shows('play')
    // The game waits for a first move.
    await player.press('ArrowUp')
    await score(page)

    await player.press('Escape')
    await player.shows('paused')
    await player.pick('END GAME')
    await player.shows('confirm')
    await player.pick('YES')
    await player.shows('tally')
    await player.press('Enter')
    await player.shows('name')
    await page.keyboard.type('fox')
    await player.press('Enter')
    await player.shows('scores')
    const [, points] = (await player.said()).match(/Score ([1-9]\d*), floor 1/)

    await page.reload()
    await player.shows('title')
    await player.pick('SCORES')
    await expect.poll(player.said, SLOWLY).toContain(`FOX, ${points}.`)
  })
})

test("Firefox plays, unsaved, in another site's frame with cookies blocked", async () => {
  const site = await serveBuild()
  const frame = `<!doctype html><iframe src="${site.url}" width="700" height="560"></iframe>`
  const portal = await serve((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(frame),
  )
  onTestFinished(site.close)
  onTestFinished(portal.close)
  const BLOCK_CROSS_SITE = { 'network.cookie.cookieBehavior': 1 }
  await inFirefox(async (page) => {
    await page.goto(portal.url.replace('127.0.0.1', 'localhost'))
    const player = playerOf(page, await page.waitForFrame(site.url))
    await player.shows('title')
    expect(await player.said()).toContain('Scores are not saved here.')
    await page.focus('iframe')
    await player.press('1')
    await player.shows('play')
  }, BLOCK_CROSS_SITE)
})
