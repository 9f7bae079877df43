import type { Browser, Page } from '@playwright/test'
import { FLOOR_KINDS, type HeistRun, type Pilot, TICK_MS, UPGRADE_IDS } from '@retro/deadbolt'
import { DEFAULT_KEYS } from 'deadbolt/tools/piloted-keys'
import { report } from '../report.js'

type Method = (argument: unknown) => unknown

declare const deadbolt: {
  app: { screen: { run: HeistRun }; go(route: object): void; tick: Method }
  loop: { update(dt: number): void }
  view: { draw: Method; painter: { count: number } }
  Pilot: typeof Pilot
}

/** The page's frames, taken out of the browser's hands so that each can be run and timed alone. */
declare const held: {
  next: FrameRequestCallback
  now: number
  /** Milliseconds in the rules and in drawing, since it was last set to 0. */
  spent: number
  pilots: Pilot[]
  awaitRepaint(callback: FrameRequestCallback): void
}

interface Reading {
  sprites: number
  ms: number
  wholeMs: number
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

/** The rules are in `app.tick`. What is left of a frame is reading the keys and making the sound. */
function timeRulesAndDrawing(): void {
  const { app, view } = deadbolt
  for (const [owner, name, method] of [
    [app, 'tick', app.tick],
    [view, 'draw', view.draw],
  ] as const) {
    Reflect.set(owner, name, (argument: unknown) => {
      const began = performance.now()
      const result = method.call(owner, argument)
      held.spent += performance.now() - began
      return result
    })
  }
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

/** Two pilots play on by the keyboard. Unless it is timed, only every few frames are drawn, and none is waited for. */
function play(page: Page, ticks: number, isTimed: boolean): Promise<Reading[]> {
  return page.evaluate(
    async ({ ticks, isTimed, keys, tickMs, ticksPerLook }) => {
      const { app, loop, view } = deadbolt
      const { run } = app.screen
      const readings: Reading[] = []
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
          held.spent = 0
          const began = performance.now()
          held.next(held.now)
          readings.push({ sprites: view.painter.count, ms: held.spent, wholeMs: performance.now() - began })
          continue
        }
        loop.update(tickMs)
        if (tick % ticksPerLook > 0) continue
        view.draw(app)
        readings.push({ sprites: view.painter.count, ms: 0, wholeMs: 0 })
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
  const counts = (await play(page, LONGEST_TICKS, false)).map(({ sprites }) => sprites)
  const looks = TIMED_FRAMES / TICKS_PER_LOOK
  const stretches = counts.slice(looks - 1).map((_, first) => mean(counts.slice(first, first + looks)))

  await start(page, floor)
  await play(page, stretches.indexOf(Math.max(...stretches)) * TICKS_PER_LOOK, false)
  // The software that stands in for a graphics card must first catch up.
  await page.screenshot()
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  const readings = await play(page, TIMED_FRAMES, true)
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 })

  const times = readings.map(({ ms }) => ms).sort((a, b) => a - b)
  const whole = mean(readings.map(({ wholeMs }) => wholeMs))
  const nineteenInTwenty = times[Math.floor(times.length * 0.95)]
  report({
    work: `rules and drawing in the busiest fight in the ${FLOOR_KINDS[(floor - 1) % FLOOR_KINDS.length]}, ${SLOWDOWN} times slower`,
    measured: `${mean(times).toFixed(1)} ms a frame for ${mean(readings.map(({ sprites }) => sprites)).toFixed(0)} sprites, 95% within ${nineteenInTwenty.toFixed(1)}; ${whole.toFixed(1)} with keys and sound`,
    target: `under ${TARGET_MS} ms`,
    met: mean(times) < TARGET_MS,
  })
}

export async function measureFrames(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 256, height: 224 } })
  await page.addInitScript(holdFrames)
  await page.goto(url)
  await page.waitForFunction(() => 'deadbolt' in globalThis, null, { polling: 100 })
  await page.evaluate(timeRulesAndDrawing)
  for (const index of FLOOR_KINDS.keys()) await measureFloor(page, FIRST_FLOOR + index)
  await page.close()
}
