import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { resolve } from 'node:path'
import { getRequestListener } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { expect } from '@playwright/test'
import { freePort } from '@retro/core/testing/redis-server'
import { serve } from '@retro/core/testing/serve'
import { dailySeed, dayOf } from '@retro/rules'
import { Hono } from 'hono'
import { Game, test } from '../../../demo/test/browser/game.js'
import { checkedTaps, onEachPhone } from '../../../demo/test/browser/layout.js'
import { flyWithKeys } from '../../../demo/tools/piloted-keys.js'
import { buildGame, spawnWorker } from '../../testing/elsewhere.js'
import { Player } from '../../testing/player.js'
import { spawnServer } from '../../testing/server-process.js'

/** Pages keep this time. Should midnight pass, the server still takes their runs for this day. */
const NOW = Date.now()
const MARKUP = '<img src=x>'

let [folder, server, port] = []
const startServer = async () => {
  server = await spawnServer(['--port', `${port}`, '--database', resolve(folder, 'board.db')])
}
test.beforeEach(async () => {
  folder = mkdtempSync(resolve(tmpdir(), 'deadbolt-online-'))
  port = await freePort()
  await startServer()
})
test.afterEach(async () => {
  await server.end()
  rmSync(folder, { recursive: true })
})

const daily = async () =>
  (await (await fetch(`${server.url}api/top?board=daily&limit=100&at=${NOW}`)).json()).entries

/** Twelve who play for longer than any page here, and so fill the top. */
async function addRivals() {
  for (let index = 0; index < 12; index++) {
    const rival = new Player(index === 0 ? MARKUP : `RIVAL ${index}`)
    await rival.submit(server.url, rival.run(dailySeed(dayOf(NOW)), index === 0 ? 120 : 50), {
      board: 'daily',
    })
  }
}

/** Lets frames pass, as the page's clock is stopped, until it has said this. */
const heard = (game, text) => game.clockRunsUntilSaid(text)

async function visit(page, url = `${server.url}?inspect`) {
  const game = new Game(page)
  game.isClockPaused = true
  await page.clock.install({ time: NOW - 60_000 })
  await page.clock.pauseAt(NOW)
  await page.goto(url)
  await page.waitForFunction(() => 'deadbolt' in globalThis, null, { polling: 50 })
  await game.ticksPass()
  return game
}

async function reload(game) {
  await game.page.reload()
  await expect.poll(() => game.page.evaluate(() => 'deadbolt' in globalThis)).toBe(true)
}

/** Ends the run, and gives its score. */
async function giveUp(game) {
  await game.press('Escape')
  await game.pick('END GAME')
  await game.pick('YES')
  const points = await scoreOf(game)
  await expect.poll(() => game.secondPasses().then(() => game.screen())).toMatch(/name|join|scores/)
  // Whether so few points make the browser's own table depends on the day.
  if ((await game.screen()) === 'name') await type(game, 'p')
  return points
}

const scoreOf = (game) => game.frame.evaluate(() => deadbolt.app.screen.run.scores[0])

/** Plays with the keys until it has more points than these, and gives the score. */
async function scoreOver(game, points) {
  await flyWithKeys(game.page, 1, async () => (await scoreOf(game)) <= points, 20)
  return giveUp(game)
}

async function playDaily(game, item = 'DAILY HEIST') {
  await game.pick(item)
  return scoreOver(game, 0)
}

async function type(game, name) {
  await game.breathe()
  await game.press(...name, 'Enter')
}

async function join(game, name) {
  await game.clockRunsUntil('join')
  await game.pick('YES')
  await game.clockRunsUntil('online-name')
  await type(game, name)
}

async function copyResult(game) {
  await game.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await game.pick('SHARE')
  await game.clockRunsUntil('result')
  await game.pick('COPY')
  await heard(game, 'Copied')
  return game.page.evaluate(() => navigator.clipboard.readText())
}

const linkIn = (result) => result.split(' ').at(-1).replace('#', '?inspect#')

test('one shares the daily heist; another races that ghost by name, wins and is ranked above it', async ({
  page,
  browser,
}) => {
  const ada = await visit(page)
  await ada.pick('DAILY HEIST')
  const toBeat = await scoreOver(ada, 600)
  await join(ada, 'ada')
  await heard(ada, 'ONLINE #1 OF 1 TODAY')
  const link = linkIn(await copyResult(ada))

  const bo = await visit(await browser.newPage(), link)
  await bo.clockRunsUntil('rival')
  await bo.breathe()
  await bo.pick('RACE')
  await heard(bo, 'Racing ADA.')
  expect(await bo.page.evaluate(() => deadbolt.app.screen.race.thief)).toBeDefined()
  const score = await scoreOver(bo, toBeat)
  await join(bo, 'bo')
  await heard(bo, 'ONLINE #1 OF 2 TODAY')
  await heard(bo, `YOU BEAT ADA BY ${score - toBeat}.`)
  expect(await daily()).toMatchObject([
    { name: 'BO', score },
    { name: 'ADA', score: toBeat },
  ])
  await bo.page.close()
})

test('the static build, in a frame on another origin, is ranked on a board under Miniflare', async ({
  page,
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
    await heard(game, 'ONLINE #1 OF 1 TODAY')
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

test('one plays the daily heist, agrees and is ranked; another follows the link, and finds their own neighbours', async ({
  page,
  context,
  browser,
}) => {
  await addRivals()
  const sent = []
  context.on('request', (request) => request.url().includes('/api/') && sent.push(request))
  const ada = await visit(page)
  await heard(ada, `BEST ${(await daily())[0].score} · NEXT`)
  const score = await playDaily(ada)
  await ada.clockRunsUntil('join')
  for (const request of sent) {
    expect(request.url()).toMatch(/\/api\/top\?period=day&at=\d+&limit=10&board=daily$/)
    expect([request.method(), request.headers().authorization]).toEqual(['GET', undefined])
  }
  await join(ada, 'ada')
  await heard(ada, 'ONLINE #13 OF 13 TODAY')
  expect((await daily()).at(-1)).toMatchObject({ name: 'ADA', score })
  const result = await copyResult(ada)
  expect(result).toMatch(
    /^Deadbolt daily \d{4}-\d\d-\d\d\n[\d,]+ points, floor 1\n1-day streak\n#13 of 13\nRace it: http\S+$/,
  )

  const other = await browser.newPage()
  const bo = await visit(other, linkIn(result))
  await heard(bo, `ADA. ${score} NUMBER 13`)
  await bo.press('Escape')
  await heard(bo, `1, ${MARKUP}`)
  await heard(bo, `13, ADA, ${score}.`)
  await expect(other.locator('.row .name').first()).toHaveText(MARKUP)
  await expect(other.locator('#sheets img')).toHaveCount(0)
  await playDaily(bo, "PLAY TODAY'S HEIST")
  await join(bo, 'bo')
  await heard(bo, 'OF 14 TODAY')
  await bo.pick('SHARE')
  await bo.clockRunsUntil('result')
  await bo.pick('ONLINE BOARD')
  await heard(bo, `ADA, ${score}.`)
  await expect(other.locator('.row.marked .name')).toHaveText('BO')
  await bo.pick('ADA')
  await bo.clockRunsUntil('rival')
  await bo.pick('WATCH')
  await heard(bo, `Replay of ${score} `)
  await other.close()
})

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' })

  test('a run that ends while the server is down waits through a reload, and is ranked once', async ({
    page,
  }) => {
    const game = await visit(page)
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true)
    await server.end()
    const score = await playDaily(game)
    await join(game, 'ada')
    await heard(game, 'SERVER AWAY: THE SCORE WAITS')
    await reload(game)
    await heard(game, 'SERVER AWAY: THE SCORE WAITS')

    await startServer()
    for (let visits = 0; visits < 2; visits++) {
      await reload(game)
      await heard(game, `BEST ${score} · YOU #1`)
    }
    expect(await daily()).toMatchObject([{ name: 'ADA', score }])
    expect(server.output().match(/"board":"daily".*"verified"/g)).toHaveLength(1)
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
  await heard(game, `YOUR BEST TODAY: ${score}`)
  await reload(game)
  await heard(game, `BEST ${score} · NEXT`)
  expect(asked).toEqual([])
})

test('on a small phone the board opens on the row of a player who is last, and goes on', async ({
  browser,
}) => {
  await addRivals()
  const page = await browser.newPage({
    viewport: { width: 375, height: 667 },
    hasTouch: true,
    isMobile: true,
  })
  const game = await visit(page)
  await playDaily(game)
  await join(game, 'ada')
  await heard(game, 'ONLINE #13 OF 13 TODAY')
  await game.pick('SHARE')
  await game.clockRunsUntil('result')
  await game.pick('ONLINE BOARD')
  await heard(game, 'Selected: ADA')
  await expect(page.locator('.row.marked')).toBeInViewport({ ratio: 0.9 })
  await game.pick('More')
  await heard(game, ' 9, RIVAL')
  await page.close()
})

onEachPhone(() => {
  test('the online screens fit, and can be worked by touch', async ({ page }) => {
    const rival = new Player('A NAME THAT IS AS LONG AS ANY IS')
    await rival.submit(server.url, rival.run())
    const game = new Game(page, server)
    await game.open('?inspect', 'Heist')
    const taps = checkedTaps(game)
    await taps(
      'SCORES & REPLAYS',
      'ONLINE BOARD',
      'ALL TIME',
      'JOIN THE BOARD',
      'YES, CHOOSE A NAME',
      'B',
      'OK',
    )
    await game.says(`1, ${rival.name}`)
    await taps('BACK', 'TITLE SCREEN', 'SETTINGS', 'ONLINE', 'REMOVE MY SCORES', 'YES, REMOVE THEM')
    await game.says('off the board')
  })
})
