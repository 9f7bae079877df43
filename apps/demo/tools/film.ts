// Films the pilot playing the production build, for the README. Needs ImageMagick's `convert`.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { chromium } from '@playwright/test'
import { chromiumOptions } from '@retro/core/testing/chromium'
import { flyWithKeys, openWithClockPaused, type Progress } from './piloted-keys.js'
import { serveBuild } from './serve-build.js'

const FRAMES = 340
const docs = fileURLToPath(new URL('../../../docs/', import.meta.url))
const scratch = mkdtempSync(join(tmpdir(), 'deadbolt-film-'))
const site = await serveBuild()
const browser = await chromium.launch(chromiumOptions())
const page = await browser.newPage({ viewport: { width: 256, height: 224 } })
const inRooms = ({ stage }: Progress): boolean => stage === 'room' || stage === 'scroll'

await openWithClockPaused(page, site.url, 'cinema')
await page.keyboard.press('ArrowRight')
await page.keyboard.press('Enter')
await page.clock.runFor(50)

// The first two waves are too gentle to show much.
for (let wave = 1; wave <= 2; wave++) {
  await flyWithKeys(page, 1, inRooms)
  while ((await page.locator('body').getAttribute('data-screen')) !== 'play') await page.clock.runFor(500)
}

const frames: string[] = []
await flyWithKeys(page, 1, async (state) => {
  const path = join(scratch, `${frames.length}.png`)
  await page.screenshot({ path })
  return frames.push(path) < FRAMES && inRooms(state)
})
await browser.close()
site.close()

execFileSync('convert', [
  '-delay',
  '5',
  ...frames,
  '-sample',
  '200%',
  '-layers',
  'optimize',
  join(docs, 'deadbolt.gif'),
])
rmSync(scratch, { recursive: true })
