import { fileURLToPath } from 'node:url'
import { test } from '@playwright/test'
import { serveModule } from '@retro/core/testing/serve'

export let site = null

/** Serves the library for the tests of the file that calls it. */
export function serveLibrary() {
  test.beforeAll(async () => {
    site = await serveModule(fileURLToPath(new URL('./lib.ts', import.meta.url)))
  })
  test.afterAll(() => site.close())
}

export async function newTab(context) {
  const page = await context.newPage()
  await page.goto(site.url)
  return page
}

/** Opens a table as the page's global `table`, with its problems in `problems`. */
export const openTable = (page, kind, size = 8) =>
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
export const submit = (page, entry) => page.evaluate((entry) => table.submit(entry), entry)
export const names = (page) => page.evaluate(() => table.entries.map(({ name }) => name))

export async function namesAfterReload(page, kind, size) {
  await page.reload()
  await openTable(page, kind, size)
  return names(page)
}
