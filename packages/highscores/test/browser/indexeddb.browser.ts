import { chromium, expect, test } from '@playwright/test'
import { chromiumOptions } from '@retro/core/testing/chromium'
import { names, namesAfterReload, newTab, openTable, serveLibrary, site, submit } from './tabs.js'

serveLibrary()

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
