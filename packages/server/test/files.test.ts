import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { folderWith, Player, serveHere, spendAnHour } from './support.js'

test('serves a game that is beside its boards file, and none of what is private there', async () => {
  const files = { 'index.html': '<script>play()</script>', 'assets/ship.png': 'ship', 'package.json': '{}' }
  const hidden = {
    'boards.mjs': "export default { boards: [{ name: 'main', accept: ({ score }) => ({ score }) }] }",
    '.env': 'RETRO_TOKEN=1',
    '.git/config': '',
    'node_modules/a/index.js': '',
    'data/old.db-wal': '',
    'dump.rdb': '',
    'appendonlydir/appendonly.aof.1.incr.aof': '',
    'old.backup': '{"format":"retro-backup","version":1}',
    'old.sqlite': 'SQLite format 3',
  }
  const game = folderWith({ ...files, ...hidden })
  const { url } = await serveHere({ game, database: undefined }, join(game, 'boards.mjs'))
  for (const [path, text] of Object.entries(files)) {
    const reply = await fetch(url + path)
    expect([await reply.text(), reply.headers.get('cache-control')]).toEqual([text, 'no-cache'])
    expect(reply.headers.get('content-security-policy')).toBeFalsy()
  }
  for (const path of [...Object.keys(hidden), 'data/board.db', '..%2fboards.mjs'])
    expect((await fetch(url + path)).status, path).toBe(404)
})

test('compresses for those who can read it, and says when a file has not changed', async () => {
  const code = 'let a;'.repeat(1000)
  const game = folderWith({ 'index.html': '', 'playground/index.html': code })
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
  const open = await serveHere({
    origins: ['https://My.Game/', 'https://b.example'],
    frameAncestors: ['https://*.itch.io'],
    playersPerAddress: 1,
  })
  const framing = async ({ url }) => {
    const { headers } = await fetch(url)
    return [headers.get('x-frame-options'), headers.get('content-security-policy') || null]
  }
  expect(await framing(closed)).toEqual(['SAMEORIGIN', null])
  expect(await framing(open)).toEqual([null, "frame-ancestors 'self' https://*.itch.io"])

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
  expect(await allowed(closed, 'OPTIONS', 'https://darts.example')).toEqual([204, 'https://darts.example'])
  expect(await allowed(closed, 'OPTIONS', origin)).toEqual([204, null])
})

test('no cache may give a page the reply to a request that had no origin', async () => {
  const { url } = await serveHere()
  for (const route of ['top?board=runs', 'top?board=none', 'health', 'nowhere']) {
    const { headers } = await fetch(`${url}api/${route}`)
    expect([headers.get('access-control-allow-origin'), headers.get('cache-control')]).toEqual([
      null,
      'no-store',
    ])
  }
})

test('keeps an idle connection for longer than Cloudflare does', async () => {
  const { headers } = await fetch((await serveHere()).url)
  expect(Number(headers.get('keep-alive').split('=')[1])).toBeGreaterThan(900)
})

test('logs an origin that it blocks once an hour, and only the first ten', async () => {
  const { url, logged } = await serveHere()
  onTestFinished(() => vi.useRealTimers())
  const visit = (origin, more) =>
    fetch(`${url}api/submit`, { method: 'OPTIONS', headers: { origin, ...more } })
  const blocked = () => logged.flatMap((line) => JSON.parse(line).origin ?? [])
  await visit('https://proxied.example', { 'sec-fetch-site': 'same-origin' })
  for (const origin of ['https://darts.example', new URL(url).origin, 'https://my.game', 'https://my.game'])
    await visit(origin)
  expect(blocked()).toEqual(['https://my.game'])
  for (let site = 0; site < 20; site++) await visit(`https://${site}.example`)
  expect(blocked()).toHaveLength(10)
  vi.setSystemTime(Date.now() + 3_600_000)
  await visit('https://my.game')
  expect(blocked().slice(10)).toEqual(['https://my.game'])
})

test('a route without /api is told where the boards are', async () => {
  const { url } = await serveHere()
  for (const method of ['GET', 'POST']) {
    const reply = await fetch(`${url}top`, { method })
    expect([reply.status, await reply.text()]).toEqual([404, expect.stringMatching('under /api')])
  }
})

test('each answer gives its length in bytes, and is kept from caches', async () => {
  const { url } = await serveHere()
  const submit = { method: 'POST', headers: new Player().headers }
  for (const [route, init, status] of [
    ['submit', { ...submit, body: JSON.stringify({ board: 'main', name: 'ÅSA', score: 1 }) }, 200],
    ['top?board=main', {}, 200],
    ['top?board=nöne', {}, 404],
  ]) {
    const reply = await fetch(`${url}api/${route}`, init)
    expect([reply.status, Object.fromEntries(reply.headers)]).toMatchObject([
      status,
      {
        'content-type': 'application/json',
        'content-length': `${(await reply.arrayBuffer()).byteLength}`,
        'cache-control': 'no-store',
        'x-content-type-options': 'nosniff',
      },
    ])
  }
})
