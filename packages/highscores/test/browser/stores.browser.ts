import { expect, test } from '@playwright/test'
import { expectNoneLost } from '../support/expect-none-lost.js'
import { storeSuite } from '../support/store-suite.js'
import { names, namesAfterReload, newTab, openTable, serveLibrary, site, submit } from './tabs.js'

serveLibrary()

for (const kind of ['indexedDb', 'localStorage', 'sessionStorage']) {
  for (const name of Object.keys(storeSuite)) {
    test(`${kind} ${name}`, async ({ context }) => {
      const page = await newTab(context)
      await page.evaluate(([kind, name]) => lib.storeSuite[name](lib.stores[kind]), [kind, name])
    })
  }

  test(`${kind} blocked by a sandboxed iframe leaves a working table`, async ({ context }) => {
    const page = await newTab(context)
    await page.setContent(`<iframe sandbox="allow-scripts" src="${site.url}"></iframe>`)
    const frame = page.frames()[1]
    await frame.waitForFunction(() => window.lib)
    await openTable(frame, kind)
    await submit(frame, { name: 'BO', score: 1 })
    expect(await submit(frame, { name: 'ADA', score: 2 })).toMatchObject({ rank: 1, saved: false })
    expect(await names(frame)).toEqual(['ADA', 'BO'])
    expect(await frame.evaluate(() => problems)).toContain('put SecurityError')
  })
}

for (const kind of ['indexedDb', 'localStorage']) {
  test(`${kind} shows one tab's changes in another by itself`, async ({ context }) => {
    const [writer, reader] = [await newTab(context), await newTab(context)]
    for (const page of [writer, reader]) await openTable(page, kind)
    const { id } = await submit(writer, { name: '---', score: 1 })
    await expect.poll(() => names(reader)).toEqual(['---'])
    await writer.evaluate((id) => table.rename(id, 'ADA'), id)
    await expect.poll(() => names(reader)).toEqual(['ADA'])
    await reader.evaluate(() => table.clear())
    await expect.poll(() => names(writer)).toEqual([])
  })

  for (const size of [200, 8]) {
    test(`${kind} loses nothing from a table of ${size} with four tabs, one of which crashes`, async ({
      context,
    }) => {
      const saved = []
      let start = null
      let waiting = 0
      const started = new Promise((resolve) => (start = resolve))
      await context.exposeFunction('report', (score) => saved.push(score))
      await context.exposeFunction('ready', () => (++waiting === 4 ? start() : started))
      const tabs = []
      while (tabs.length < 4) tabs.push(await newTab(context))
      const [victim, ...survivors] = tabs
      const session = await context.newCDPSession(victim)
      await victim.exposeFunction('die', () => void session.send('Page.crash').catch(() => {}))

      const playing = tabs.map((page, writer) =>
        page.evaluate(
          async ([kind, writer, size]) => {
            const storage = lib.stores[kind]('game')
            window.table = await lib.play({
              storage,
              writer,
              size,
              ready: () => ready(),
              report,
              die: window.die,
            })
          },
          [kind, writer, size],
        ),
      )
      await Promise.all([expect(playing[0]).rejects.toThrow(/crash/), ...playing.slice(1)])

      // No tab calls refresh.
      await expect(async () => {
        const tables = await Promise.all(survivors.map((page) => page.evaluate(() => table.entries)))
        const reader = await newTab(context)
        const fresh = await reader.evaluate(
          async ([kind, size]) =>
            (await lib.HighScores.open({ storage: lib.stores[kind]('game'), size })).entries,
          [kind, size],
        )
        await reader.close()
        expectNoneLost([fresh, ...tables], saved, size)
      }).toPass({ timeout: 30_000 })
    })
  }
}

test('a full localStorage keeps earlier scores, and gets the rest once it has room', async ({ context }) => {
  const page = await newTab(context)
  await openTable(page, 'localStorage')
  await submit(page, { name: 'BO', score: 1 })
  await page.evaluate(() => {
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(length))
      } catch {}
    }
  })
  expect(await submit(page, { name: 'ADA', score: 2 })).toMatchObject({ rank: 1, saved: false })
  expect(await page.evaluate(() => problems)).toContain('put QuotaExceededError')
  await page.evaluate(() => localStorage.removeItem('filler'))
  expect(await page.evaluate(() => table.refresh())).toEqual({ saved: true })
  expect(await namesAfterReload(page, 'localStorage')).toEqual(['ADA', 'BO'])
})

test('clear leaves other items and databases', async ({ context }) => {
  const page = await newTab(context)
  const items = { game: 'mine', 'retro-highscores:game': 'mine', 'retro-highscores:game:My Notes': 'mine' }
  await page.evaluate(async (items) => {
    Object.assign(localStorage, items)
    const request = indexedDB.open('game')
    request.onupgradeneeded = () => request.result.createObjectStore('records').put('mine', 'a')
    await new Promise((resolve) => (request.onsuccess = resolve))
    window.mine = request.result
  }, items)
  for (const kind of ['indexedDb', 'localStorage']) {
    await openTable(page, kind)
    await submit(page, { name: 'ADA', score: 1 })
    expect(await page.evaluate(async () => [await table.clear(), problems])).toEqual([{ saved: true }, []])
  }
  const left = await page.evaluate(() => Object.entries(localStorage))
  const others = left.filter(([, text]) => !text.includes('"kind":"removal"'))
  expect([Object.fromEntries(others), left.length]).toEqual([items, others.length + 1])
  const kept = await page.evaluate(() => {
    const request = mine.transaction('records').objectStore('records').getAll()
    return new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
  })
  expect(kept).toEqual(['mine'])
})
