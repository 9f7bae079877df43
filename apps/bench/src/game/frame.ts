import type { Browser, Page } from '@playwright/test'
import {
  EXPERT,
  FLOOR_KINDS,
  HEIST_RULES,
  type HeistRun,
  type Pilot,
  playOut,
  recordingOf,
  TICK_MS,
  UPGRADE_IDS,
} from '@retro/rules'
import { DEFAULT_KEYS } from 'deadbolt/tools/piloted-keys'
import { report } from '../report.js'

type Method = (argument: unknown) => unknown

declare const deadbolt: {
  app: { screen: { run: HeistRun }; go(route: object): void; tick: Method }
  view: {
    draw: Method
    renderer: { gl: WebGL2RenderingContext }
    magnifier: { show: Method }
    painter: { count: number }
  }
  Pilot: typeof Pilot
}

/** The page's frames, taken out of the browser's hands so that each can be run and timed alone. */
declare const held: {
  next: FrameRequestCallback
  /** The keys that are down. */
  keys: string[]
  runFrame(keys: string[]): Reading
  awaitRepaint(callback: FrameRequestCallback): void
}

type Rehearsal = { keys: string[]; sprites: number }[]

interface Reading {
  ms: number
  wholeMs: number
}

/** The first round of floors by which a run can hold every upgrade. It ends with the fifth boss. */
const FIRST_FLOOR = 17
const SLOWDOWN = 4
const TARGET_MS = 4
const TIMED_FRAMES = 180
/** The iris that opens a floor is many sprites, and no fight. */
const ARRIVAL_FRAMES = 60
const LONGEST_FRAMES = 9000

function holdFrames(): void {
  const held = { keys: [], awaitRepaint: requestAnimationFrame.bind(globalThis) }
  Object.assign(globalThis, { held })
  globalThis.requestAnimationFrame = (next) => {
    Object.assign(held, { next })
    return 0
  }
}

/** The rules are in `app.tick`. What is left of a frame is reading the keys and making the sound. */
function instrument(tickMs: number): void {
  const { app, view } = deadbolt
  let [now, ms] = [0, 0]
  for (const [owner, name, method] of [
    [app, 'tick', app.tick],
    [view, 'draw', view.draw],
  ] as const) {
    Reflect.set(owner, name, (argument: unknown) => {
      const began = performance.now()
      const result = method.call(owner, argument)
      ms += performance.now() - began
      return result
    })
  }
  // The graphics card gets every call but paints no pixel, as the software that stands in for it would take the page's processor.
  const { gl } = view.renderer
  gl.enable(gl.RASTERIZER_DISCARD)
  // Enlarging the picture waits for that software to finish. Reading a pixel first sets the wait apart from the copy.
  const enlarge = view.magnifier.show.bind(view.magnifier)
  view.magnifier.show = (picture) => {
    const began = performance.now()
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
    ms -= performance.now() - began
    return enlarge(picture)
  }
  held.runFrame = (keys) => {
    for (const code of held.keys)
      if (!keys.includes(code)) dispatchEvent(new KeyboardEvent('keyup', { code }))
    for (const code of keys)
      if (!held.keys.includes(code)) dispatchEvent(new KeyboardEvent('keydown', { code }))
    held.keys = keys
    now += tickMs
    ms = 0
    const began = performance.now()
    held.next(now)
    return { ms, wholeMs: performance.now() - began }
  }
  // The page's first frame lets no time pass.
  held.runFrame([])
}

/** Two players against the ghost of two, which is more than a real race has. */
function start(page: Page, floor: number): Promise<void> {
  const setup = { seed: 'bench', continued: { floor, upgrades: UPGRADE_IDS } }
  const until = ({ state }: HeistRun): boolean => state.wave > floor
  const recording = recordingOf(playOut({ ...setup, rules: HEIST_RULES, skills: [EXPERT, EXPERT], until }))
  const game = { ...setup, to: 'play', mode: 'heist', players: 2, rival: { name: 'GHOST', recording } }
  return page.evaluate((route) => {
    for (const code of held.keys) dispatchEvent(new KeyboardEvent('keyup', { code }))
    held.keys = []
    deadbolt.app.go(route)
  }, game)
}

/** Two pilots play the floor by the keyboard. Gives the keys that are down in each frame, and its sprites. */
function rehearse(page: Page): Promise<Rehearsal> {
  return page.evaluate(
    ({ keyMaps, longest }) => {
      const { run } = deadbolt.app.screen
      const pilots = keyMaps.map((_, player) => new deadbolt.Pilot(player))
      const frames = []
      while (frames.length < longest && !run.lock && !run.state.over) {
        const keys = keyMaps.flatMap(({ left, right, up, down, fire }, player) => {
          const input = pilots[player].next(run)
          return [
            [left, '', right][input.dx + 1],
            [up, '', down][input.dy + 1],
            input.fire ? fire : '',
          ].filter(Boolean)
        })
        held.runFrame(keys)
        frames.push({ keys, sprites: deadbolt.view.painter.count })
      }
      return frames
    },
    { keyMaps: DEFAULT_KEYS, longest: LONGEST_FRAMES },
  )
}

/** Presses the same keys again. If it is paced, each frame waits for a repaint, as in play. */
function perform(page: Page, frames: string[][], isPaced: boolean): Promise<Reading[]> {
  return page.evaluate(
    async ([frames, isPaced]) => {
      const readings = []
      for (const keys of frames) {
        if (isPaced) await new Promise(held.awaitRepaint)
        readings.push(held.runFrame(keys))
      }
      return readings
    },
    [frames, isPaced] as const,
  )
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length

/** Plays a floor again, and times the three seconds that had the most sprites. */
async function measureFloor(page: Page, floor: number, frames: Rehearsal): Promise<void> {
  const stretches = frames
    .slice(TIMED_FRAMES)
    .map((_, first) => mean(frames.slice(first, first + TIMED_FRAMES).map(({ sprites }) => sprites)))
  const sprites = Math.max(...stretches.slice(ARRIVAL_FRAMES))
  const first = stretches.indexOf(sprites, ARRIVAL_FRAMES)
  const keys = frames.map((frame) => frame.keys)

  await start(page, floor)
  await perform(page, keys.slice(0, first), false)
  // The software that stands in for a graphics card must first catch up.
  await page.screenshot()
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  const readings = await perform(page, keys.slice(first, first + TIMED_FRAMES), true)
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 })

  const times = readings.map(({ ms }) => ms).sort((a, b) => a - b)
  const slow = times[Math.floor(times.length * 0.95)]
  const whole = mean(readings.map(({ wholeMs }) => wholeMs))
  report({
    work: `rules, a ghost and drawing in the busiest fight in the ${FLOOR_KINDS[(floor - 1) % FLOOR_KINDS.length]}, ${SLOWDOWN} times slower`,
    measured: `${mean(times).toFixed(1)} ms a frame for ${sprites.toFixed(0)} sprites, 95% within ${slow.toFixed(1)}; ${whole.toFixed(1)} with keys, sound and the wait for graphics`,
    target: `under ${TARGET_MS} ms`,
    met: mean(times) < TARGET_MS,
  })
}

export async function measureFrames(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 657 } })
  await page.addInitScript(holdFrames)
  await page.goto(url)
  await page.waitForFunction(() => 'deadbolt' in globalThis, null, { polling: 100 })
  await page.evaluate(instrument, TICK_MS)
  // All are played before any is timed, so the engine is as warm as it is for a player who has come this far.
  const rehearsals = new Map<number, Rehearsal>()
  for (const index of FLOOR_KINDS.keys()) {
    await start(page, FIRST_FLOOR + index)
    rehearsals.set(FIRST_FLOOR + index, await rehearse(page))
  }
  for (const [floor, frames] of rehearsals) await measureFloor(page, floor, frames)
  await page.close()
}
