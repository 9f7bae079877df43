// Films the pilot playing the production build, for the README. Needs ImageMagick's `convert`.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { chromium } from '@playwright/test'
import { chromiumOptions } from '@retro/core/testing/chromium'
import type { HeistRun, HeistState, UpgradeId } from '@retro/rules'
import { flyWithKeys, openWithClockPaused } from './piloted-keys.js'
import { serveBuild } from './serve-build.js'

declare const deadbolt: { app: { screen: { run: HeistRun }; go(route: object): void } }

interface Scene {
  floor: number
  upgrades: UpgradeId[]
  frames: number
  /** Filming starts when this first holds. */
  cue(state: HeistState): boolean
}

const TICKS_PER_FRAME = 4
const HUNDREDTHS_PER_FRAME = 7
const HUNDREDTHS_PER_STILL = 130

/** A moment after a kill, with more robots about. */
const isBrawl = ({ robots, combo, tick }: HeistState): boolean =>
  tick > 200 &&
  combo.left > 0.92 &&
  combo.left < 0.96 &&
  robots.filter(({ pose }) => pose !== 'asleep').length >= 3

// A floor scrolls, which costs a GIF 60 KB a frame, so each floor is one still.
const SCENES: Scene[] = [
  { floor: 1, upgrades: ['spread', 'rapid'], frames: 1, cue: isBrawl },
  { floor: 2, upgrades: ['ricochet', 'blast'], frames: 1, cue: isBrawl },
  { floor: 3, upgrades: ['spread', 'orbit'], frames: 1, cue: isBrawl },
  {
    floor: 4,
    upgrades: ['rapid', 'shield'],
    frames: 52,
    cue: ({ boss }) => boss?.attack === 'spiral' && boss.windUp > 0,
  },
]

const docs = fileURLToPath(new URL('../../../docs/', import.meta.url))
const scratch = mkdtempSync(join(tmpdir(), 'deadbolt-film-'))
const site = await serveBuild()
const browser = await chromium.launch(chromiumOptions())
const page = await browser.newPage({ viewport: { width: 256, height: 224 } })
await openWithClockPaused(page, site.url, 'cinema')

const clips: string[] = []
for (const { floor, upgrades, frames, cue } of SCENES) {
  const game = { to: 'play', mode: 'heist', seed: 'cinema', players: 1, continued: { floor, upgrades } }
  await page.evaluate((route) => deadbolt.app.go(route), game)
  await page.clock.runFor(50)
  const isWaiting = async (): Promise<boolean> => {
    const state = await page.evaluate(() => deadbolt.app.screen.run.state)
    if (state.over) throw new Error(`The game ended before the cue on floor ${floor}.`)
    return !cue(state)
  }
  await flyWithKeys(page, 1, isWaiting, frames > 1 ? 20 : TICKS_PER_FRAME)

  const stills: string[] = []
  const shoot = async (): Promise<boolean> => {
    const path = join(scratch, `${floor}-${stills.length}.png`)
    await page.screenshot({ path })
    return stills.push(path) < frames
  }
  await flyWithKeys(page, 1, shoot, TICKS_PER_FRAME)
  // One palette for a whole scene, so that what stands still does not shimmer.
  const delay = `${frames > 1 ? HUNDREDTHS_PER_FRAME : HUNDREDTHS_PER_STILL}`
  const clip = join(scratch, `${floor}.gif`)
  execFileSync('convert', ['-delay', delay, ...stills, '+dither', '+remap', clip])
  clips.push(clip)
}
await browser.close()
site.close()

const shrinking = ['-sample', '200%', '-fuzz', '2%', '-layers', 'optimize']
execFileSync('convert', [...clips, ...shrinking, '-loop', '0', join(docs, 'deadbolt.gif')])
rmSync(scratch, { recursive: true })
