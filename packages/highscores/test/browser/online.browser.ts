import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { serve, serveModule } from '@retro/core/testing/serve'
import { startSite } from '../http/site.js'

let game = null
let api = null
test.beforeAll(async () => {
  game = await serveModule(fileURLToPath(new URL('./online-lib.ts', import.meta.url)))
})
test.afterAll(() => game.close())
// On another port, and so another origin.
test.beforeEach(async () => {
  api = await startSite({ origins: [game.url] })
})
test.afterEach(() => api.close())

async function newTab(context) {
  const page = await context.newPage()
  await page.goto(game.url)
  return page
}

/** Makes the page's global `online`, and gives its player. */
const connect = (page, kind = 'indexedDb', url = api.url) =>
  page.evaluate(
    async ([url, kind]) => {
      window.online = await lib.connect({ url, board: 'main', storage: lib[kind]('online'), timeout: 60_000 })
      return online.player
    },
    [url, kind],
  )
const submit = (page) => page.evaluate(() => online.submit({ name: 'ADA', score: 5 }))
const pending = (page) => page.evaluate(() => online.pending)

for (const kind of ['indexedDb', 'webStorage']) {
  test(`${kind}: a score made offline arrives once, after a reload`, async ({ context }) => {
    const page = await newTab(context)
    await context.setOffline(true)
    const player = await connect(page, kind)
    expect(await submit(page)).toEqual({ status: 'queued' })
    // Chromium can tell a page that it is online as it leaves, and the client would then send the score.
    await page.evaluate(() => online.close())
    await page.goto('about:blank')
    await context.setOffline(false)
    expect((await api.board.top()).total).toBe(0)

    await page.goto(game.url)
    for (let visit = 0; visit < 2; visit++) {
      expect(await connect(page, kind)).toBe(player)
      await expect.poll(() => pending(page)).toBe(0)
      expect((await page.evaluate(() => online.around())).entries).toMatchObject([{ player, score: 5 }])
      await page.reload()
    }
  })

  test(`${kind}: two first tabs become one player`, async ({ context }) => {
    const tabs = [await newTab(context), await newTab(context)]
    // Each url is a first visit.
    for (let visit = 0; visit < 8; visit++) {
      const players = await Promise.all(tabs.map((page) => connect(page, kind, `${api.url}/${visit}`)))
      expect(players[1]).toBe(players[0])
      await Promise.all(tabs.map(submit))
      expect((await api.board.get(players[0])).score).toBe(10)
    }
  })
}

test('a page that is reloaded before the reply comes counts its score once', async ({ context }) => {
  const page = await newTab(context)
  const player = await connect(page)
  api.fault = async (request) => {
    const reply = await api.handle(request)
    return request.method === 'POST' ? new Promise(() => {}) : reply
  }
  submit(page).catch(() => {})
  await expect.poll(() => api.board.get(player)).not.toBeNull()
  await page.reload()
  api.fault = null
  await connect(page)
  await expect.poll(() => pending(page)).toBe(0)
  expect((await api.board.get(player)).score).toBe(5)
})

test('a page on an origin that is not listed reaches nothing, and keeps its score', async ({ context }) => {
  api.close()
  api = await startSite()
  const page = await newTab(context)
  await connect(page)
  expect(await submit(page)).toEqual({ status: 'queued' })
  expect((await api.board.top()).total).toBe(0)
})

test('a relative url is taken from the page', async ({ context }) => {
  const page = await newTab(context)
  expect(await connect(page, 'indexedDb', 'api')).toBe(await connect(page, 'indexedDb', `${game.url}api/`))
})

test('a redirect to another origin is named, and movedFrom keeps the player and the queue', async ({
  context,
}) => {
  const old = await serve((request, response) => {
    const allowed = {
      'access-control-allow-origin': '*',
      'access-control-allow-headers': 'authorization, content-type',
    }
    const status = request.method === 'OPTIONS' ? 204 : 308
    response.writeHead(status, { ...allowed, location: api.url + request.url }).end()
  })
  const page = await newTab(context)
  const player = await connect(page, 'indexedDb', old.url)
  expect(await submit(page)).toEqual({ status: 'queued' })
  expect(await page.evaluate(() => online.problem.message)).toContain('redirects to')
  await page.reload()
  await old.close()
  await page.evaluate(
    async (options) =>
      (await lib.connect({ ...options, board: 'main', storage: lib.indexedDb('online') })).flush(),
    { url: api.url, movedFrom: old.url },
  )
  expect((await api.board.get(player)).score).toBe(5)
})
