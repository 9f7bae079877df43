import { once } from 'node:events'
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { getRequestListener } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { expect as baseExpect } from '@playwright/test'
import { freePort } from '@retro/core/testing/redis-server'
import { dailySeed, dayOf } from '@retro/rules'
import { Hono } from 'hono'
import { Game, test } from '../../../demo/test/browser/game.js'
import { DIST } from '../../../demo/tools/serve-build.js'
import { Player } from '../../testing/player.js'
import { spawnServer } from '../../testing/server-process.js'

const expect = baseExpect.configure({ timeout: 60_000 })

let [folder, game, port, server] = []
const start = async (...args) => {
  server = await spawnServer([
    '--port',
    `${port}`,
    '--database',
    join(folder, 'board.db'),
    '--game',
    game,
    ...args,
  ])
}
test.beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'deadbolt-hosting-'))
  game = join(folder, 'game')
  port = await freePort()
  await cp(DIST, game, { recursive: true })
})
test.afterEach(async () => {
  await server.end()
  await rm(folder, { recursive: true })
})

const edit = async (path, change) => writeFile(path, change(await readFile(path, 'utf8')))

/** Makes the next build, in which the page has this title and its script another name, as after any change. */
async function nextBuild(title) {
  const next = join(folder, title)
  await cp(DIST, next, { recursive: true })
  const [, script] = /src="\.\/assets\/(.+?\.js)"/.exec(await readFile(join(next, 'index.html'), 'utf8'))
  await rename(join(next, 'assets', script), join(next, 'assets', `${title}.js`))
  for (const path of await readdir(next, { recursive: true }))
    if (/\.(html|js)$/.test(path))
      await edit(join(next, path), (text) => text.replaceAll(script, `${title}.js`))
  await edit(join(next, 'index.html'), (html) => html.replace('<title>Deadbolt', `<title>${title}`))
  await edit(join(next, 'sw.js'), (code) => code.replace(/(url:"index\.html",revision:")\w+/, `$1${title}`))
  return next
}

test.describe('with the service worker on', () => {
  test.use({ serviceWorkers: 'allow' })

  async function visit(page, title) {
    await page.goto(server.url)
    await expect(page).toHaveTitle(title)
    await new Game(page).shows('title')
    await page.waitForFunction(() => navigator.serviceWorker.controller)
  }

  test('through a rebuild players get the old build whole, and after a restart the new one', async ({
    browser,
  }) => {
    const next = await nextBuild('Second')
    await start()
    const write = (filter) => cp(next, game, { recursive: true, filter })
    const stages = [
      () => rm(game, { recursive: true }).then(() => mkdir(game)),
      () => write((path) => !path.includes('assets')),
      () => write(),
    ]
    const contexts = []
    for (const stage of stages) {
      await stage()
      const context = await browser.newContext()
      // Chromium looks for a new worker only when it has nothing else to do, which at 60 frames a second can be long.
      await context.addInitScript(() => {
        const next = requestAnimationFrame
        window.requestAnimationFrame = (draw) => window.setTimeout(() => next(draw), 200)
      })
      const page = await context.newPage()
      await visit(page, 'Deadbolt')
      await page.close()
      contexts.push(context)
    }

    // The restart comes before the build has written its service worker.
    await server.end('SIGTERM')
    await rm(join(game, 'sw.js'))
    const started = start()
    expect(await Promise.race([started, setTimeout(3000, 'waiting')])).toBe('waiting')
    await write()
    await started
    for (const context of contexts) {
      await visit(await context.newPage(), 'Second')
      await context.close()
    }
  })
})

test('on another site, the game reaches its board, and the page that the server gives plays in a frame', async ({
  page,
}) => {
  const elsewhere = join(folder, 'elsewhere')
  const board = `http://127.0.0.1:${port}/`
  await cp(DIST, elsewhere, { recursive: true })
  await edit(join(elsewhere, 'index.html'), (html) =>
    html.replace('</head>', `<meta name="deadbolt-board" content="${board}api"></head>`),
  )
  await writeFile(join(elsewhere, 'frame.html'), `<iframe src="${board}" width="800" height="600"></iframe>`)
  const site = createServer(getRequestListener(new Hono().use(serveStatic({ root: elsewhere })).fetch))
  await once(site.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${site.address().port}`
  try {
    await start('--origins', origin, '--frame-ancestors', origin)
    const ada = new Player()
    const run = ada.run(dailySeed(dayOf(Date.now())))
    await ada.submit(board, run, { board: 'daily' })

    await page.goto(origin)
    await new Game(page).says(`BEST ${run.scores[0]}`)
    await page.goto(`${origin}/frame.html`)
    await new Game(page, undefined, page.frameLocator('iframe')).says(`BEST ${run.scores[0]}`)
  } finally {
    site.close().closeAllConnections()
  }
})
