import { fileURLToPath } from 'node:url'
import { chromium, expect, test } from '@playwright/test'
import { chromiumOptions } from '@retro/core/testing/chromium'
import { serveModule } from '@retro/core/testing/serve'
import { expectNoneLost } from '../support/expect-none-lost.js'
import { storeSuite } from '../support/store-suite.js'

let site = null
test.beforeAll(async () => {
  site = await serveModule(fileURLToPath(new URL('./lib.ts', import.meta.url)))
})
test.afterAll(() => site.close())

async function newTab(context) {
  const page = await context.newPage()
  await page.goto(site.url)
  return page
}

/** Opens a table as the page's global `table`, with its problems in `problems`. */
const openTable = (page, kind, size = 8) =>
  page.evaluate(
    async ([kind, size]) => {
      window.problems = []
      const onProblem = ({ kind, cause }) => problems.push(`${kind} ${cause?.name}`)
      window.table = await lib.HighScores.open({
        storage: lib.stores[kind]('game'),
        size,
        timeout: 60_000,
        onProblem,
      })
    },
    [kind, size],
  )
const submit = (page, entry) => page.evaluate((entry) => table.submit(entry), entry)
const names = (page) => page.evaluate(() => table.entries.map(({ name }) => name))

async function namesAfterReload(page, kind, size) {
  await page.reload()
  await openTable(page, kind, size)
  return names(page)
}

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

test('indexedDb has each write flushed to disk before it says saved', async ({ context }) => {
  const page = await newTab(context)
  await openTable(page, 'indexedDb')
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (...values) {
      window.durability = this.transaction.durability
      return put.apply(this, values)
    }
  })
  expect(await submit(page, { name: 'ADA', score: 1 })).toMatchObject({ saved: true })
  expect(await page.evaluate(() => window.durability)).toBe('strict')
})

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

test('a full IndexedDB keeps earlier scores, and gets the rest once it has room', async ({ context }) => {
  const page = await newTab(context)
  const session = await context.newCDPSession(page)
  const { origin } = new URL(site.url)
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1_000_000 })
  await openTable(page, 'indexedDb', 100)
  const results = await page.evaluate(async () => {
    const results = []
    for (let score = 0; score < 100 && results.at(-1)?.saved !== false; score++) {
      // Noise, because the browser compresses what it stores.
      const data = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(48_000))))
      results.push(await table.submit({ name: `${score}`, score, data }))
    }
    return results
  })
  expect(results[0].saved).toBe(true)
  expect(results.at(-1)).toMatchObject({ rank: 1, saved: false })
  expect(await page.evaluate(() => problems)).toContain('put QuotaExceededError')
  const all = results.map((_, score) => `${score}`).reverse()
  const reader = await newTab(context)
  expect(await namesAfterReload(reader, 'indexedDb', 100)).toEqual(all.slice(1))

  await session.send('Storage.overrideQuotaForOrigin', { origin })
  expect(await page.evaluate(() => table.refresh())).toEqual({ saved: true })
  await expect.poll(() => names(reader)).toEqual(all)
})

test('opening reads IndexedDB once, and so does a submit, though the table hears of its own write', async ({
  context,
}) => {
  const page = await newTab(context)
  const reads = await page.evaluate(async () => {
    const storage = lib.stores.indexedDb('game')
    let reads = 0
    const list = () => storage.list(reads++)
    const table = await lib.HighScores.open({ storage: { ...storage, list } })
    const heard = new Promise(storage.watch)
    await table.submit({ name: 'ADA', score: 1 })
    await heard
    await new Promise((resolve) => setTimeout(resolve, 50))
    return reads
  })
  expect(reads).toBe(2)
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

test('indexedDb carries on after the player clears the site data', async ({ context }) => {
  const page = await newTab(context)
  await openTable(page, 'indexedDb')
  await submit(page, { name: 'BO', score: 1 })
  const session = await context.newCDPSession(page)
  await session.send('Storage.clearDataForOrigin', {
    origin: new URL(site.url).origin,
    storageTypes: 'indexeddb',
  })
  await submit(page, { name: 'ADA', score: 2 })
  await expect.poll(() => page.evaluate(() => table.refresh())).toEqual({ saved: true })
  expect(await namesAfterReload(page, 'indexedDb')).toEqual(['ADA'])
})

test('indexedDb carries on when its connections die with no close event', async ({ context }) => {
  const page = await newTab(context)
  await page.evaluate(() => {
    window.connections = new Set()
    const { transaction } = IDBDatabase.prototype
    IDBDatabase.prototype.transaction = function (...args) {
      connections.add(this)
      return transaction.apply(this, args)
    }
  })
  await openTable(page, 'indexedDb')
  await submit(page, { name: 'BO', score: 1 })
  // Closing a connection from outside fires no event.
  await page.evaluate(() => {
    for (const connection of connections) connection.close()
  })
  expect(await submit(page, { name: 'ADA', score: 2 })).toMatchObject({ rank: 1, saved: true })
  expect(await namesAfterReload(page, 'indexedDb')).toEqual(['ADA', 'BO'])
})

test('indexedDb lets its database be deleted, after close and while another tab has it open', async ({
  context,
}) => {
  const [page, other] = [await newTab(context), await newTab(context)]
  for (const each of [page, other]) await openTable(each, 'indexedDb')
  await submit(page, { name: 'BO', score: 1 })
  await page.evaluate(() => {
    table.close()
    return new Promise((resolve) => (indexedDB.deleteDatabase('retro-highscores:game').onsuccess = resolve))
  })
  expect(await submit(other, { name: 'ADA', score: 2 })).toMatchObject({ saved: true })
  expect(await namesAfterReload(page, 'indexedDb')).toEqual(['ADA'])
})

test('indexedDb works in a worker, and the page hears of it', async ({ context }) => {
  const page = await newTab(context)
  await openTable(page, 'indexedDb')
  await page.evaluate((url) => {
    const script = `importScripts('${url}lib.js')
      lib.HighScores.open({ storage: lib.stores.indexedDb('game') }).then((table) => table.submit({ name: 'ADA', score: 1 }))`
    window.worker = new Worker(URL.createObjectURL(new Blob([script])))
  }, site.url)
  await expect.poll(() => names(page)).toEqual(['ADA'])
})

test('indexedDb keeps a saved score when the browser is killed straight afterwards', async () => {
  const launch = () => chromium.launchPersistentContext(test.info().outputPath('profile'), chromiumOptions())
  const first = await launch()
  const session = await first.browser().newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const page = await newTab(first)
  await openTable(page, 'indexedDb')
  const closed = new Promise((resolve) => first.on('close', resolve))
  const { saved } = await submit(page, { name: 'ADA', score: 1 })
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL')
  await closed
  expect(saved).toBe(true)

  const second = await launch()
  try {
    expect(await namesAfterReload(await newTab(second), 'indexedDb')).toEqual(['ADA'])
  } finally {
    await second.close()
  }
})
