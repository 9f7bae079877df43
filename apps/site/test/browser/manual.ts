import { fileURLToPath } from 'node:url'
import { test as base, expect } from '@playwright/test'
import { serve } from '@retro/core/testing/serve'
import sirv from 'sirv'
import { createServer } from 'vitepress'

const pathOf = (fromSite) => fileURLToPath(new URL(`../../${fromSite}`, import.meta.url))
const filesIn = (folder) => sirv(pathOf(folder), { dev: true, extensions: [] })

/** Each gives the manual's address. */
export const HOSTS = {
  /** The two builds as pages.yml joins them. An address is a file or a folder's index.html, and nothing else. */
  async 'GitHub Pages'() {
    const [game, manual] = [filesIn('../demo/dist'), filesIn('dist')]
    const site = await serve((request, response) => {
      const [, isManual, file] = /^\/retro(\/manual)?(\/[^?]*)/.exec(request.url) ?? []
      if (!file || file.includes('/.')) return response.writeHead(404).end()
      request.url = file.replace(/\/$/, '/index.html')
      return (isManual ? manual : game)(request, response)
    })
    return { url: `${site.url}retro/manual/`, close: site.close }
  },
  async 'pnpm manual'() {
    const vite = await createServer(pathOf(''), { host: '127.0.0.1', port: 0, watch: null })
    await vite.listen()
    return { url: vite.resolvedUrls.local[0], close: () => vite.close() }
  },
}

/** Serves the manual. An error, a missing file or a request to another host fails the test. */
export const test = base.extend({
  host: ['GitHub Pages', { option: true }],
  baseURL: async ({ host }, use) => {
    const site = await HOSTS[host]()
    await use(site.url)
    await site.close()
  },
  page: async ({ page, baseURL }, use) => {
    const faults = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('console', (message) => /hydration/i.test(message.text()) && faults.push(message.text()))
    page.on('response', (response) => response.status() === 404 && faults.push(response.url()))
    await page.route(
      ({ origin }) => origin !== new URL(baseURL).origin,
      (route) => {
        faults.push(route.request().url())
        return route.abort()
      },
    )
    await use(page)
    expect(faults).toEqual([])
  },
})

export async function open(page, path) {
  await page.goto(path)
  await page.waitForLoadState('networkidle')
}
