// Draws the home-screen icons from icon.svg: pnpm --filter deadbolt icons
import { readFileSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { chromiumOptions } from '@retro/core/testing/chromium'

const SIZES = [192, 512]
const ART_PIXELS = 12
/** Launchers may crop an icon to a circle of four fifths of its width. */
const ART_SHARE = 0.56

const browser = await chromium.launch(chromiumOptions())
for (const size of SIZES) {
  const page = await browser.newPage({ viewport: { width: size, height: size } })
  const width = ART_PIXELS * Math.floor((size * ART_SHARE) / ART_PIXELS)
  await page.setContent(`
    <body style="margin: 0; height: 100vh; display: grid; place-items: center; background: #080714">
      <div style="display: grid; width: ${width}px">${readFileSync('public/icon.svg', 'utf8')}</div>
    </body>`)
  await page.screenshot({ path: `public/icon-${size}.png` })
}
await browser.close()
