// The board is on another origin, down, or not there at all.
import { resolve } from 'node:path'
import { getRequestListener } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { expect } from '@playwright/test'
import { freePort } from '@retro/core/testing/redis-server'
import { serve } from '@retro/core/testing/serve'
import { Hono } from 'hono'
import { Game } from '../../../demo/test/browser/game.js'
import { buildGame, spawnWorker } from '../../testing/elsewhere.js'
import { giveUp, join, NOW, playDaily, reload, test, visit } from './online.js'

test('the static build, in a frame on another origin, is ranked on a board under Miniflare', async ({
  page,
  folder,
}) => {
  const [port, built] = [await freePort(), resolve(folder, 'game')]
  await buildGame(built, `http://127.0.0.1:${port}`)
  const files = new Hono().use(serveStatic({ root: built }))
  const site = await serve(getRequestListener(files.fetch))
  const portal = await serve((_, response) =>
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(`<iframe src="${site.url}?inspect" width="800" height="600"></iframe>`),
  )
  const board = await spawnWorker(folder, port, site.url)
  try {
    await page.clock.install({ time: NOW - 60_000 })
    await page.clock.pauseAt(NOW)
    await page.goto(portal.url)
    const frame = page.frames()[1]
    const game = Object.assign(new Game(page, undefined, frame), { isClockPaused: true })
    await frame.waitForFunction(() => 'deadbolt' in globalThis, null, { polling: 50 })
    await page.locator('iframe').focus()
    await game.ticksPass()
    await game.pick('DAILY HEIST')
    await game.score()
    const score = await giveUp(game)
    await join(game, 'ada')
    await game.clockRunsUntilSaid('ONLINE #1 OF 1 TODAY')
    const top = await fetch(`${board.url}api/top?board=daily&at=${NOW}`, {
      headers: { origin: new URL(portal.url).origin },
    })
    expect(top.headers.get('access-control-allow-origin')).toBeNull()
    expect((await top.json()).entries).toMatchObject([{ name: 'ADA', score }])
  } finally {
    await board.end()
    for (const each of [site, portal]) each.close()
  }
})

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' })

  test('a run that ends while the server is down waits through a reload, and is ranked once', async ({
    board,
    page,
  }) => {
    const game = await board.visit(page)
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true)
    await board.server.end()
    const score = await playDaily(game)
    await join(game, 'ada')
    await game.clockRunsUntilSaid('SERVER AWAY: THE SCORE WAITS')
    await reload(game)
    await game.clockRunsUntilSaid('SERVER AWAY: THE SCORE WAITS')

    await board.start()
    for (let visits = 0; visits < 2; visits++) {
      await reload(game)
      await game.clockRunsUntilSaid(`BEST ${score} · YOU #1`)
    }
    expect(await board.daily()).toMatchObject([{ name: 'ADA', score }])
    expect(board.server.output().match(/"board":"daily".*"verified"/g)).toHaveLength(1)
    const cached = await page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)))
      return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url)
    })
    expect(cached.join()).toContain('index.html')
    expect(cached.join()).not.toContain('/api/')
  })
})

test('on a static host the daily heist keeps its best, and nothing is asked of any board', async ({
  page,
  site,
}) => {
  const asked = []
  page.on('request', (request) => request.resourceType() === 'fetch' && asked.push(request.url()))
  const game = await visit(page, `${site.url}?inspect`)
  const score = await playDaily(game)
  await game.clockRunsUntilSaid(`YOUR BEST TODAY: ${score}`)
  await reload(game)
  await game.clockRunsUntilSaid(`BEST ${score} · NEXT`)
  expect(asked).toEqual([])
})
