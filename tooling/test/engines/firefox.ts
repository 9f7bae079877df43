import { execFileSync } from 'node:child_process'
import puppeteer from 'puppeteer-core'

/** Firefox logs this as an error of the page's, though the page has caught it. */
const REFUSED_WORKER = /^Failed to register.*Storage access is restricted/

/** Opens a page in the browser named by FIREFOX_PATH, or else the `firefox-esr` on PATH. An error in it fails the work. */
export async function inFirefox(work, extraPrefsFirefox = {}) {
  const executablePath =
    process.env.FIREFOX_PATH ?? execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim()
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    headless: true,
    extraPrefsFirefox,
  })
  try {
    const page = await browser.newPage()
    const failed = new Promise((_, reject) =>
      page.on('pageerror', (error) => REFUSED_WORKER.test(error.message) || reject(error)),
    )
    return await Promise.race([work(page), failed])
  } finally {
    await browser.close()
  }
}
