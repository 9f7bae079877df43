import { copyFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { command, expectReleasedBoard, fixture, scratch, serveApart } from './support.js'

test('serves the game with its board tag, and lets only what never changes be cached', async () => {
  const { url } = await serveApart({
    DEADBOLT_DATABASE: scratch('board.db'),
    DEADBOLT_ORIGINS: 'https://My.Game/, https://b.example',
    DEADBOLT_FRAME_ANCESTORS: 'https://*.itch.io',
  })
  // The service worker asks for the page by its file name.
  for (const path of ['', 'index.html?__WB_REVISION__=1']) {
    const page = await fetch(url + path)
    expect(await page.text()).toContain('<meta name="deadbolt-board" content="./api">')
    expect(Object.fromEntries(page.headers)).toMatchObject({
      'cache-control': 'no-cache',
      'content-security-policy': "default-src 'self'; frame-ancestors 'self' https://*.itch.io",
      'x-content-type-options': 'nosniff',
    })
  }
  const answer = async (path, header) => {
    const { status, headers } = await fetch(url + path, { headers: { origin: 'https://my.game' } })
    return `${status} ${headers.get(header ?? 'cache-control')}`
  }
  expect(await answer('assets/asset-1a2b.txt')).toBe('200 public, max-age=31536000, immutable')
  expect(await answer('assets/gone.js')).toBe('404 no-cache')
  expect(await answer('api/top?board=daily')).toBe('200 no-store')
  expect(await answer('api/top?board=daily', 'access-control-allow-origin')).toBe('200 https://my.game')
})

test('a released backup restores', async () => {
  const env = { DEADBOLT_DATABASE: scratch('data/new.db') }
  expect((await command(env, 'restore', fixture('backup-1.sqlite'))).output).toMatch('Restored')
  await expectReleasedBoard(env)
})

test('a released database opens', async () => {
  const env = { DEADBOLT_DATABASE: scratch('board.db') }
  copyFileSync(fixture('backup-1.sqlite'), env.DEADBOLT_DATABASE)
  await expectReleasedBoard(env)
})
