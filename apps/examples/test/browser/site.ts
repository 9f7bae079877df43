import { fileURLToPath } from 'node:url'
import { test as base, expect } from '@playwright/test'
import { serve } from '@retro/core/testing/serve'
import sirv from 'sirv'
import { createServer } from 'vite'

const root = fileURLToPath(new URL('../..', import.meta.url))

const SERVERS = {
  production: () => serve(sirv(`${root}dist`, { dev: true })),
  async development() {
    const vite = await createServer({
      root,
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0, watch: null },
    })
    await vite.listen()
    return { url: vite.resolvedUrls.local[0], close: () => vite.close() }
  },
}

/** Serves the examples, stops the pages' clock until a test moves it, and fails on any error or warning. */
export const test = base.extend({
  mode: ['production', { option: true }],
  // Chromium warns about its own software WebGL.
  harmless: [/WebGL/, { option: true }],
  baseURL: async ({ mode }, use) => {
    const site = await SERVERS[mode]()
    await use(site.url)
    await site.close()
  },
  context: async ({ context, harmless }, use) => {
    const faults = []
    context.on('weberror', (error) => faults.push(error.error().message))
    context.on('console', (message) => {
      if (/error|warning/.test(message.type()) && !harmless.test(message.text())) faults.push(message.text())
    })
    await context.clock.install({ time: 0 })
    await context.clock.pauseAt(60_000)
    await use(context)
    expect(faults).toEqual([])
  },
})
