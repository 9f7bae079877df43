// Films the pilot racing a ghost in the production build, for the README. Needs ImageMagick's `convert`.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { chromium } from '@playwright/test'
import { chromiumOptions } from '@retro/core/testing/chromium'
import {
  EXPERT,
  HEIST_RULES,
  type HeistRun,
  type HeistState,
  type Point,
  playOut,
  recordingOf,
  SUBPIXELS,
  type UpgradeId,
} from '@retro/rules'
import { flyWithKeys, openWithClockPaused } from './piloted-keys.js'
import { serveBuild } from './serve-build.js'

declare const deadbolt: {
  app: { screen: { run: HeistRun; race?: { thief?: Point } }; go(route: object): void }
}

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
  tick > 100 && combo.left > 0.8 && robots.some(({ pose }) => pose !== 'asleep')

/** In the picture, and to one side of the player. */
function isInShot({ players: [player] }: HeistState, ghost: Point | undefined): boolean {
  const [across, down] = [(ghost ?? player).x - player.x, (ghost ?? player).y - player.y]
  return Math.abs(across) > 14 * SUBPIXELS && Math.hypot(across, down) < 90 * SUBPIXELS
}

// A floor scrolls, which costs a GIF 60 KB a frame, so each floor is one still.
const SCENES: Scene[] = [
  { floor: 1, upgrades: [], frames: 1, cue: isBrawl },
  { floor: 2, upgrades: ['ricochet'], frames: 1, cue: isBrawl },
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
  const setup = { seed: 'cinema', continued: { floor, upgrades } }
  const until = ({ state }: HeistRun): boolean => state.wave > floor
  const recording = recordingOf(playOut({ ...setup, rules: HEIST_RULES, skills: [EXPERT], until }))
  const game = { ...setup, to: 'play', mode: 'heist', players: 1, rival: { name: 'ADA', recording } }
  await page.evaluate((route) => deadbolt.app.go(route), game)
  await page.clock.runFor(50)
  const isWaiting = async (): Promise<boolean> => {
    const { state, ghost } = await page.evaluate(() => {
      const { run, race } = deadbolt.app.screen
      return { state: run.state, ghost: race?.thief }
    })
    if (state.over || state.stage === 'lock')
      throw new Error(`The fight ended before the cue on floor ${floor}.`)
    return !cue(state) || !isInShot(state, ghost)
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
