import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Player } from '../testing/player.js'
import { BARE_GAME } from '../testing/server-process.js'
import { scratch, serveApart, serveHere, spendAnHour } from './support.js'

test('serves the game with its board tag, and lets only what never changes be cached', async () => {
  const { url } = await serveHere()
  // The service worker asks for the page by its file name.
  for (const path of ['', 'index.html?__WB_REVISION__=1']) {
    const page = await fetch(url + path)
    expect(await page.text()).toContain('<meta name="deadbolt-board" content="./api">')
    expect(Object.fromEntries(page.headers)).toMatchObject({
      'cache-control': 'no-cache',
      'content-security-policy': "default-src 'self'",
      'x-content-type-options': 'nosniff',
    })
  }
  const caching = async (path) => {
    const { status, headers } = await fetch(url + path)
    return `${status} ${headers.get('cache-control')}`
  }
  expect(await caching('assets/asset-1a2b.txt')).toBe('200 public, max-age=31536000, immutable')
  expect(await caching('assets/gone.js')).toBe('404 no-cache')
  expect(await caching('..%2fplayer.ts')).toBe('404 no-cache')
  expect(await caching('api/top?board=daily')).toBe('200 no-store')
})

test('compresses for those who can read it, and says when a file has not changed', async () => {
  const game = scratch('game')
  cpSync(BARE_GAME, game, { recursive: true })
  const code = 'let a;'.repeat(1000)
  mkdirSync(join(game, 'playground'))
  writeFileSync(join(game, 'playground/index.html'), code)
  const { url } = await serveHere({ game })
  const [packed, plain] = await Promise.all(
    ['gzip', 'identity'].map((encoding) =>
      fetch(`${url}playground`, { headers: { 'accept-encoding': encoding } }),
    ),
  )
  expect([packed, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual(['gzip', null])
  expect([await packed.text(), await plain.text(), plain.url]).toEqual([code, code, `${url}playground/`])
  expect((await fetch(plain.url, { headers: { 'if-none-match': plain.headers.get('etag') } })).status).toBe(
    304,
  )
})

test('only the sites that it is given may frame the game, or read the board and its refusals', async () => {
  const origin = 'https://my.game'
  const closed = await serveHere()
  const open = await serveApart(
    { DEADBOLT_DATABASE: scratch('board.db'), DEADBOLT_ORIGINS: 'https://My.Game/, https://b.example' },
    ...['--frame-ancestors', 'https://*.itch.io', '--players-per-address', '1'],
  )
  const framing = async ({ url }) => {
    const { headers } = await fetch(url)
    return [headers.get('x-frame-options'), headers.get('content-security-policy')]
  }
  expect(await framing(closed)).toEqual(['SAMEORIGIN', "default-src 'self'"])
  expect(await framing(open)).toEqual([null, "default-src 'self'; frame-ancestors 'self' https://*.itch.io"])

  const ada = new Player()
  await spendAnHour(ada, open.url)
  const allowed = async ({ url }, method, origin) => {
    const { status, headers } = await fetch(`${url}api/rename`, {
      method,
      headers: { ...ada.headers, origin },
    })
    return [status, headers.get('access-control-allow-origin')]
  }
  expect(await allowed(open, 'OPTIONS', origin)).toEqual([204, origin])
  expect(await allowed(open, 'POST', origin)).toEqual([429, origin])
  expect(await allowed(open, 'OPTIONS', 'https://other.example')).toEqual([204, null])
  expect(await allowed(closed, 'OPTIONS', origin)).toEqual([204, null])
})

test('keeps an idle connection for longer than Cloudflare does', async () => {
  const { headers } = await fetch((await serveHere()).url)
  expect(Number(headers.get('keep-alive').split('=')[1])).toBeGreaterThan(900)
})
