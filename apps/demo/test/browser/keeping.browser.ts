import { readFileSync } from 'node:fs'
import { chromium, expect } from '@playwright/test'
import { chromiumOptions } from '@retro/core/testing/chromium'
import { Game, test } from './game.js'
import { checkedTaps, onEachPhone } from './layout.js'

const replay = readFileSync(new URL('../replays/two-players.json', import.meta.url), 'utf8')

const released = JSON.parse(
  readFileSync(new URL('../fixtures/profile-63ecc34.json', import.meta.url), 'utf8'),
)

test('a run survives a killed browser, less five seconds at most, and continues paused', async ({
  site,
}, info) => {
  const launch = async () => {
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), chromiumOptions())
    const game = new Game(context.pages()[0], site)
    await game.open('?seed=54&inspect')
    return [game, context]
  }
  const [first, doomed] = await launch()
  const { processInfo } = await (await doomed.browser().newBrowserCDPSession()).send(
    'SystemInfo.getProcessInfo',
  )
  await first.press('Enter')
  await expect.poll(async () => (await first.state()).tick, { timeout: 60_000 }).toBeGreaterThan(7 * 60)
  const { tick } = await first.state()
  const closed = doomed.waitForEvent('close')
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL')
  await closed

  const [second, context] = await launch()
  await second.says('There is a game to continue.')
  await second.pick('CONTINUE')
  await second.shows('paused')
  expect(tick - (await second.state()).tick).toBeLessThan(5 * 60)
  await context.close()
})

test('a run belongs to one tab until that closes, and its row outlives a tab closed at name entry', async ({
  game,
  page,
  context,
  site,
}) => {
  await game.open()
  await game.press('Enter')
  await game.score()
  await page.reload()
  const other = new Game(await context.newPage(), site)
  await other.open()
  await page.bringToFront()
  await game.shows('title')
  await game.press('Enter')
  await game.shows('paused')
  await other.page.bringToFront()
  await other.press('Enter')
  await other.says('That game is open in another tab.')
  await page.close()
  await other.page.waitForFunction(async () => (await navigator.locks.query()).held.length === 0)
  await other.press('Space', 'Enter')
  await other.shows('paused')
  await other.endGame()
  await other.shows('name')
  await other.open()
  await other.ticksPass()
  await expect(other.announcer).not.toContainText('continue')
  await other.pick('SCORES')
  expect((await other.announcer.textContent()).match(/\d: PLAYER 1/g)).toHaveLength(1)
})

test('a replay is chosen or dropped, paused, sought and sped up, and sets no score', async ({
  game,
  page,
}) => {
  await game.open('?inspect')
  await game.drop(replay.slice(0, 100))
  await game.says('The replay is cut off')
  await game.drop(replay)
  await game.shows('replay')
  await game.press('Escape')
  await game.press('ArrowUp')
  await game.pick('SCORES')
  await game.choose(() => game.pick('OPEN A FILE'), replay)
  await game.shows('replay')

  await game.press('KeyP')
  const { tick } = await game.state()
  await game.press('ArrowRight', 'ArrowRight', 'ArrowLeft')
  expect((await game.state()).tick).toBe(tick + 300)
  const bar = page.getByRole('slider')
  await bar.click({ position: { x: (await bar.boundingBox()).width * 0.95, y: 10 } })
  await game.press('KeyP', 'ArrowUp', 'ArrowUp')
  await game.says('speed 4')
  await game.says('WATCH AGAIN')
  expect((await game.state()).players.map(({ score }) => score)).toEqual(JSON.parse(replay).scores)
  await game.press('Escape')
  await game.says('1: WARDEN')
})

test('a dropped table pauses a run and is shown before it is imported, and names stay text', async ({
  game,
}) => {
  await game.open()
  await game.drop('[{"name":"ADA","score":"lots"}]')
  await game.says(/Nothing was imported: .*row 1/)
  await game.press('Space', 'Enter')
  await game.drop('[{"name":"<img src=x> 太郎","score":99999,"wave":{}}]')
  await game.says('CLASSIC SCORES: +1 SCORE.')
  await game.press('Enter')
  await game.says('Imported.')
  await game.shows('paused')
  await game.open()
  await game.pick('SCORES')
  await game.says('1: <img src=x> 太郎, 99999.')
})

test('a setting and a new list reach a tab that is open', async ({ game, context, site }) => {
  await game.open()
  await game.pick('SETTINGS')
  const other = new Game(await context.newPage(), site)
  await other.open()
  await other.pick('SETTINGS')
  await other.press('ArrowRight')
  await other.page.goto(`${other.page.url()}#list=Pets&w=cat&w=dog&w=fish&w=hen&w=rat&v=1`)
  await other.shows('import')
  await other.press('Enter')
  await other.shows('list')
  await other.press('Enter')
  await other.shows('code')
  await game.page.bringToFront()
  await game.says('VOLUME, 7')
  await game.press('Escape', 'KeyC')
  expect((await game.puzzle()).words.sort()).toEqual(['cat', 'dog', 'fish', 'hen', 'rat'])
})

/** Runs in the page, before the game does. */
async function store(databases) {
  const done = (request, event) => new Promise((resolve) => request.addEventListener(event, resolve))
  for (const [name, records] of Object.entries(databases)) {
    const opening = indexedDB.open(name)
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('records')
      for (const [key, record] of Object.entries(records)) store.put(record, key)
    }
    await done(opening, 'success')
    opening.result.close()
  }
}

onEachPhone(() => {
  test("a released profile's backup moves to an empty one, where rows are mended and runs go on", async ({
    game,
    page,
    site,
  }) => {
    const tap = checkedTaps(game)
    await page.goto(`${site.url}icon.svg`)
    await page.evaluate(store, released)
    await game.open()
    await tap('SETTINGS')
    const backup = await game.download(() => tap('SAVE A BACKUP'))

    await page.goto(`${site.url}icon.svg`)
    const cdp = await page.context().newCDPSession(page)
    await cdp.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'all' })
    await game.open()
    await tap('SETTINGS')
    await game.choose(() => tap('OPEN A FILE'), backup)
    await game.says(/My first list: \+6 WORDS.*EARLIER LIST: \+1 SCORE.*SAVED GAMES: \+2 GAMES/)
    await tap('IMPORT')
    await game.says('Imported.')

    await game.open()
    await tap('SCORES & REPLAYS', /ADA/, 'RENAME')
    for (const key of ['Z', 'OK']) await game.tap(key)
    await tap('YES, RENAME IT')
    await game.says('8: Z, 50.')
    await tap('OTHER TABLES', /EARLIER LIST 1/, /CY/, 'DELETE', 'YES, DELETE IT')
    await expect(page.getByText('NO SCORES YET')).toBeVisible()
    await tap('BACK', 'BACK', 'TITLE SCREEN', 'CONTINUE (2 GAMES)', /50\/0/)
    await game.shows('paused')
  })
})
