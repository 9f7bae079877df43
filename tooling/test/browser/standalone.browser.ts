import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { test as base, expect } from '@playwright/test'
import { serve } from '@retro/core/testing/serve'
import sirv from 'sirv'
import { readDoc } from '../../docs/read-doc.js'
import { libraries } from '../../libraries.js'

declare const Retro: Record<string, CallableFunction> & typeof import('@retro/highscores')

const IDS = libraries().flatMap(({ id, hasScript }) => (hasScript ? id : []))
const FOR_PAGES = [
  ...IDS,
  ...['indexeddb', 'web-storage', 'leaderboard', 'client'].map((id) => `highscores/${id}`),
]
const [withScripts, withModule] = readDoc('docs/installing.md').blocks.filter(
  ({ language }) => language === 'html',
)

/** A user's folder with every standalone file, and nothing else. A page's error fails the test. */
const test = base.extend<{ folder: string }>({
  folder: async ({ page }, use, info) => {
    mkdirSync(info.outputDir, { recursive: true })
    for (const id of IDS)
      for (const file of [`retro-${id}.min.js`, `retro-${id}.min.mjs`])
        copyFileSync(join('packages', id, 'dist', file), info.outputPath(file))
    await use(info.outputDir)
    expect(await page.pageErrors()).toEqual([])
  },
})

function pageIn(folder: string, html: string): string {
  writeFileSync(join(folder, 'index.html'), `<!doctype html><body>${html}`)
  return pathToFileURL(join(folder, 'index.html')).href
}

/** With any name that two entry points share listed twice, so that a clash fails. */
async function exportedNames(): Promise<string[]> {
  const modules = await Promise.all(FOR_PAGES.map((id) => import(`@retro/${id}`)))
  return modules.flatMap(Object.keys).sort()
}

test('the scripts add every export for pages to Retro, and no other global', async ({ page, folder }) => {
  const globals = () => page.evaluate(() => Object.keys(globalThis))
  await page.goto(pageIn(folder, ''))
  const before = await globals()
  await page.goto(pageIn(folder, IDS.map((id) => `<script src="retro-${id}.min.js"></script>`).join('')))
  expect((await globals()).filter((name) => !before.includes(name))).toEqual(['Retro'])
  expect(await page.evaluate(() => Object.keys(Retro).sort())).toEqual(await exportedNames())
})

test("the guide's script tags save a score from a file", async ({ page, folder }) => {
  await page.goto(pageIn(folder, withScripts.code))
  await expect(page).toHaveTitle('1:30')
  const stored = () =>
    page.evaluate(async () => (await Retro.HighScores.open({ storage: Retro.indexedDb('my-game') })).entries)
  await expect.poll(stored).toMatchObject([{ name: 'ADA', score: 3500 }])

  await test.step('the CSV reader is built in', async () => {
    const read = await page.evaluate(() => Retro.parseScores('name,score\n"Bo, Jr",12\n'))
    expect(read).toEqual([{ name: 'Bo, Jr', score: 12 }])
  })
})

test("the guide's module draws a maze, and the modules need no other file", async ({ page, folder }) => {
  pageIn(folder, withModule.code)
  const site = await serve(sirv(folder, { dev: true }))
  try {
    await page.goto(site.url)
    await expect(page.locator('svg')).toBeVisible()
    const names = await page.evaluate(async (ids) => {
      const modules = await Promise.all(ids.map((id) => import(`/retro-${id}.min.mjs`)))
      return modules.flatMap(Object.keys).sort()
    }, IDS)
    expect(names).toEqual(await exportedNames())
  } finally {
    site.close()
  }
})
