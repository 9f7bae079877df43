import { defineConfig } from '@playwright/test'
import { chromiumOptions } from '@retro/core/testing/chromium'

export default defineConfig({
  testMatch: '{apps/*,packages/*,tooling}/test/browser/*.browser.ts',
  // The game runs in real time, and two of them would slow each other down.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // A service worker would answer the requests that tests hold back. The tests of it turn it on.
  use: { launchOptions: chromiumOptions(), serviceWorkers: 'block' },
})
