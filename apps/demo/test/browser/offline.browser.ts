import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect as baseExpect } from '@playwright/test'
import { DIST, serveBuild } from '../../tools/serve-build.js'
import { Game, test } from './game.js'

test.use({ serviceWorkers: 'allow' })

const expect = baseExpect.configure({ timeout: 90_000 })

let [folder, site] = [null, null]
test.beforeEach(async ({ context }) => {
  // Chromium looks for a new worker only when it has nothing else to do, which at 60 frames a second can be long.
  await context.addInitScript(() => {
    const next = requestAnimationFrame
    window.requestAnimationFrame = (draw) => setTimeout(() => next(draw), 200)
  })
  folder = await mkdtemp(join(tmpdir(), 'deadbolt-site-'))
  await cp(DIST, folder, { recursive: true })
  site = await serveBuild(folder)
})
test.afterEach(async () => {
  site.close()
  await rm(folder, { recursive: true })
})

async function edit(file, change) {
  await writeFile(join(folder, file), change(await readFile(join(folder, file), 'utf8')))
}

/** Puts a version on the host whose page has this title. */
async function release(title, change = (html) => html) {
  const html = await readFile(join(DIST, 'index.html'), 'utf8')
  await edit('index.html', () => change(html.replace('<title>Deadbolt', `<title>${title}`)))
  await edit('sw.js', (code) => code.replace(/(url:"index\.html",revision:")\w+/, `$1${title}`))
}

async function installed(page) {
  const game = new Game(page, site)
  await game.open()
  await page.waitForFunction(() => navigator.serviceWorker.controller)
  return game
}

const comeBackTo = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))

test('after one visit the game can be installed, and starts and plays with its host gone', async ({
  page,
}) => {
  const game = await installed(page)
  const session = await page.context().newCDPSession(page)
  const { errors, manifest } = await session.send('Page.getAppManifest')
  expect([errors, manifest.startUrl]).toEqual([[], site.url])
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors')
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])

  site.close()
  await game.open('?seed=another')
  await game.press('Enter')
  await game.shows('play')
})

test('a new version waits for the end of a run, though another tab takes it at once', async ({
  page,
  context,
}) => {
  const game = await installed(page)
  await game.press('Enter')
  await game.shows('play')
  await game.press('Escape')
  await game.shows('paused')

  await release('Second')
  await comeBackTo(page)
  const isWaiting = async () => (await navigator.serviceWorker.getRegistration()).waiting !== null
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true)
  const other = await context.newPage()
  await other.goto(site.url)
  await expect(other).toHaveTitle('Second')
  await other.close()
  await page.waitForTimeout(2500)
  await expect(page).toHaveTitle('Deadbolt')
  await game.shows('paused')
})

test('with its host gone, a file is read, reviewed and shared', async ({ page }) => {
  const game = await installed(page)
  site.close()
  await game.open()
  await game.drop('cat, dog, fish, hen, rat', 'Pets.txt')
  await page.getByRole('button', { name: 'SAVE' }).click()
  await game.shows('list')
  await game.pick('SHARE')
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible()
})

test('a new version waits for a form that is open over the title', async ({ page }) => {
  const game = await installed(page)
  await game.drop('cat, dog, fish, hen, rat', 'Pets.txt')
  await page.getByText('5 ticked').waitFor()
  await release('Second')
  await comeBackTo(page)
  const isWaiting = async () => (await navigator.serviceWorker.getRegistration()).waiting !== null
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true)
  await page.waitForTimeout(2500)
  await expect(page).toHaveTitle('Deadbolt')
  for (const name of ['CANCEL', 'YES, CLOSE']) await page.getByRole('button', { name }).click()
  await expect(page).toHaveTitle('Second')
})

test('a game left on its title screen takes a new version', async ({ page }) => {
  const game = await installed(page)
  await release('Second')
  await comeBackTo(page)
  await expect(page).toHaveTitle('Second')
  await game.shows('title')
})

test('a version that cannot start gives way to the next', async ({ page }) => {
  await release('Broken', (html) => html.replace('id="game"', 'id="gone"'))
  await page.goto(site.url)
  await expect(page.locator('#status')).toContainText('cannot start')
  await page.waitForFunction(() => navigator.serviceWorker.controller)
  await release('Mended')
  await page.reload()
  await expect(page).toHaveTitle('Mended')
})

test('a sandboxed frame, which may have no service worker, plays all the same', async ({ page }) => {
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  await page.goto(site.sandboxUrl)
  const game = new Game(page, site, page.frameLocator('iframe'))
  await game.shows('title')
  await game.ticksPass()
  expect(errors).toEqual([])
})

test("the playground's address is not answered with the game", async ({ page }) => {
  await installed(page)
  await page.goto(`${site.url}playground/`)
  await expect(page).not.toHaveTitle('Deadbolt')
})
