import { expect, type Page } from '@playwright/test'
import { type ClassicRun, EXPERT, type Input, layoutOf, Pilot, type RunState, TICK_MS } from '@retro/deadbolt'
import { DEFAULT_KEYS } from '../src/platform/controls/key-map.js'

declare const deadbolt: {
  app: { screen: { run: ClassicRun } }
  loop: { update(dt: number): void }
  view: { draw(app: unknown): void }
}

const TICKS_PER_LOOK = 3
/** Starting a game takes a varying few ticks. The pilot sits these out, and so plays the same game every time. */
const FIRST_LOOK = 12

/** Opens the game with its clock stopped. It then moves only by `page.clock.runFor`. */
export async function openWithClockPaused(page: Page, url: string, seed: string): Promise<void> {
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  await page.goto(`${url}?seed=${seed}&inspect`)
  await expect.poll(() => page.evaluate(() => 'deadbolt' in globalThis), { timeout: 30_000 }).toBe(true)
  await page.clock.runFor(50)
}

function keysFor({ dx, dy, fire }: Input, player: number): string[] {
  const keys = DEFAULT_KEYS[player]
  const pressed = {
    [keys.left]: dx < 0,
    [keys.right]: dx > 0,
    [keys.up]: dy < 0,
    [keys.down]: dy > 0,
    [keys.fire]: fire,
  }
  return Object.keys(pressed).filter((key) => pressed[key])
}

/** Has the pilot play the rooms of a page whose clock is paused, with real key presses, for as long as `goOn` says. */
export async function flyWithKeys(
  page: Page,
  players: number,
  goOn: (state: RunState) => boolean | Promise<boolean>,
): Promise<void> {
  const pilots = Array.from({ length: players }, (_, player) => new Pilot(player, EXPERT))
  let held: string[] = []
  const hold = async (keys: string[]): Promise<void> => {
    for (const key of held) if (!keys.includes(key)) await page.keyboard.up(key)
    for (const key of keys) if (!held.includes(key)) await page.keyboard.down(key)
    held = keys
  }

  for (;;) {
    const [state, seconds] = await page.evaluate(() => {
      const { run } = deadbolt.app.screen
      return [run.state, run.wardenClock.seconds] as const
    })
    if (!(await goOn(state))) break
    // The pilot decides at tick 0, so every look gets a fresh decision.
    const view = {
      state: { ...state, tick: 0 },
      layout: layoutOf(state.place),
      lock: null,
      wardenClock: { seconds },
    }
    const isEarly = state.tick < FIRST_LOOK
    if (!isEarly)
      await hold(pilots.flatMap((pilot, player) => keysFor(pilot.next({ rules: 1, ...view }), player)))
    await page.evaluate(
      (ms) => {
        deadbolt.loop.update(ms)
        deadbolt.view.draw(deadbolt.app)
      },
      (isEarly ? 1 : TICKS_PER_LOOK) * TICK_MS,
    )
  }
  await hold([])
  // One real frame, for the page to name its screen.
  await page.clock.runFor(20)
}
