import type { Browser, Page } from '@playwright/test'
import { FLOOR_KINDS, type HeistRun, type Pilot, TICK_MS, UPGRADE_IDS } from '@retro/deadbolt'
import { DEFAULT_KEYS } from 'deadbolt/tools/piloted-keys'
import { report } from '../report.js'

declare const deadbolt: {
  app: { screen: { run: HeistRun }; go(route: object): void }
  loop: { update(dt: number): void }
  view: { draw(app: unknown): void; painter: { count: number } }
  Pilot: typeof Pilot
}

/** The page's frames, taken out of the browser's hands so that each can be run and timed alone. */
declare const held: {
  next: FrameRequestCallback
  now: number
  pilots: Pilot[]
  awaitRepaint(callback: FrameRequestCallback): void
}

/** The third round of floors, which ends with the third boss. */
const FIRST_FLOOR = 9
const SLOWDOWN = 4
const TARGET_MS = 4
const TIMED_FRAMES = 180
const LONGEST_TICKS = 12_000
const TICKS_PER_LOOK = 20

function holdFrames(): void {
  const held = { now: 0, awaitRepaint: requestAnimationFrame.bind(globalThis) }
  Object.assign(globalThis, { held })
  globalThis.requestAnimationFrame = (next) => Object.assign(held, { next }).now
}

function start(page: Page, floor: number): Promise<void> {
  const game = {
    to: 'play',
    mode: 'heist',
    seed: 'bench',
    players: 2,
    continued: { floor, upgrades: UPGRADE_IDS },
  }
  return page.evaluate((route) => {
    deadbolt.app.go(route)
    held.pilots = [new deadbolt.Pilot(0), new deadbolt.Pilot(1)]
  }, game)
}

/** Two pilots play on by the keyboard. Gives the sprites of every few frames or, if timed, the milliseconds of each. */
function play(page: Page, ticks: number, isTimed: boolean): Promise<number[]> {
  return page.evaluate(
    async ({ ticks, isTimed, keys, tickMs, ticksPerLook }) => {
      const { app, loop, view } = deadbolt
      const { run } = app.screen
      const readings: number[] = []
      for (let tick = 0; tick < ticks && !run.lock && !run.state.over; tick++) {
        for (const [player, pilot] of held.pilots.entries()) {
          const { dx, dy, fire } = pilot.next(run)
          const pressed = { left: dx < 0, right: dx > 0, up: dy < 0, down: dy > 0, fire }
          for (const [action, code] of Object.entries(keys[player]))
            dispatchEvent(
              new KeyboardEvent(pressed[action as keyof typeof pressed] ? 'keydown' : 'keyup', { code }),
            )
        }
        if (isTimed) {
          await new Promise(held.awaitRepaint)
          held.now += tickMs
          const began = performance.now()
          held.next(held.now)
          readings.push(performance.now() - began)
          continue
        }
        loop.update(tickMs)
        if (tick % ticksPerLook > 0) continue
        view.draw(app)
        readings.push(view.painter.count)
      }
      return readings
    },
    { ticks, isTimed, keys: DEFAULT_KEYS, tickMs: TICK_MS, ticksPerLook: TICKS_PER_LOOK },
  )
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length

/** Plays a floor once to find the three seconds with the most sprites, and again to time them. */
async function measureFloor(page: Page, floor: number): Promise<void> {
  await start(page, floor)
  const counts = await play(page, LONGEST_TICKS, false)
  const looks = TIMED_FRAMES / TICKS_PER_LOOK
  const stretches = counts.slice(looks - 1).map((_, first) => mean(counts.slice(first, first + looks)))
  const sprites = Math.max(...stretches)

  await start(page, floor)
  await play(page, stretches.indexOf(sprites) * TICKS_PER_LOOK, false)
  // The software that stands in for a graphics card must first catch up.
  await page.screenshot()
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  const times = (await play(page, TIMED_FRAMES, true)).sort((a, b) => a - b)
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 })

  const nineteenInTwenty = times[Math.floor(times.length * 0.95)]
  report({
    work: `a frame of the busiest fight in the ${FLOOR_KINDS[(floor - 1) % FLOOR_KINDS.length]}, ${SLOWDOWN} times slower`,
    measured: `${mean(times).toFixed(1)} ms, and 95% within ${nineteenInTwenty.toFixed(1)}, for ${sprites.toFixed(0)} sprites`,
    target: `under ${TARGET_MS} ms`,
    met: mean(times) < TARGET_MS,
  })
}

export async function measureFrames(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 256, height: 224 } })
  await page.addInitScript(holdFrames)
  await page.goto(url)
  await page.waitForFunction(() => 'deadbolt' in globalThis, null, { polling: 100 })
  for (const index of FLOOR_KINDS.keys()) await measureFloor(page, FIRST_FLOOR + index)
  await page.close()
}
