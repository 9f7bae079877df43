import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { serveModule } from '@retro/core/testing/serve'

declare const lib: typeof import('../seeded-outputs.js')

test('Chromium gives each seed its pinned output', async ({ page }) => {
  const site = await serveModule(fileURLToPath(new URL('../seeded-outputs.ts', import.meta.url)))
  try {
    await page.goto(site.url)
    const pinned = (name) =>
      JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'))
    expect(await page.evaluate(() => lib.seededOutputs())).toEqual(pinned('pinned'))
    expect(await page.evaluate(() => lib.shapedOutputs())).toEqual(pinned('pinned-shapes'))
  } finally {
    site.close()
  }
})
