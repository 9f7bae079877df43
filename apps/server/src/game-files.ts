import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import { compress } from 'hono/compress'
import { withBoard } from './page.js'

/** Serves the game's production build from a folder. */
export async function gameFiles(folder: string): Promise<Hono> {
  const page = withBoard(await readFile(join(folder, 'index.html'), 'utf8'))
  return new Hono()
    .use(compress())
    .use(async (c, next) => {
      await next()
      // An asset's name changes with its contents. The rest, and above all the service worker, must be asked for.
      const isAsset = c.res.ok && c.req.path.includes('/assets/')
      c.header('cache-control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache')
    })
    .on('GET', ['/', '/index.html'], (c) => c.html(page))
    .get('/playground', (c) => c.redirect('playground/'))
    .get('*', serveStatic({ root: folder }))
}
