import { expect, test } from 'vitest'
import { serveHere } from './support.js'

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
