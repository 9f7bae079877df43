import { expect, type Page } from '@playwright/test'
import { type AnyRun, type Input, type Pilot, TICK_MS } from '@retro/rules'
import { DEFAULT_KEYS } from '../src/input/key-map.js'

export { DEFAULT_KEYS }

declare const deadbolt: {
  app: { screen: { run?: AnyRun; awaitsPlayers?: boolean } }
  loop: { update(dt: number): void }
  view: { draw(app: unknown): void }
  Pilot: typeof Pilot
  pilots: Pilot[]
}

/** How far a run has got. */
export type Progress = Pick<AnyRun['state'], 'tick' | 'stage' | 'wave' | 'over'>

/** Starting a game takes a varying few ticks. The pilot sits these out, and so plays the same game every time. */
const FIRST_TICK = 12

/** Opens the game with its clock stopped. It then moves only by `page.clock.runFor`. */
export async function openWithClockPaused(page: Page, url: string, seed: string): Promise<void> {
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  await page.goto(`${url}?seed=${seed}&inspect`)
  await expect.poll(() => page.evaluate(() => 'deadbolt' in globalThis), { timeout: 30_000 }).toBe(true)
  await page.clock.runFor(50)
}

function keysFor({ dx, dy, fire, choice }: Input, player: number): string[] {
  const keys = DEFAULT_KEYS[player]
  const pressed = {
    [keys.left]: dx < 0,
    [keys.right]: dx > 0,
    [keys.up]: dy < 0,
    [keys.down]: dy > 0,
    [keys.fire]: fire,
    [`Digit${(choice ?? 0) + 1}`]: choice !== null,
  }
  return Object.keys(pressed).filter((key) => pressed[key])
}

/** Runs in the page: plays on with the keys as they are, until a pilot wants others or it is time to look. */
function playOn({
  held,
  ticks,
  firstTick,
  tickMs,
}: {
  held: number[]
  ticks: number
  firstTick: number
  tickMs: number
}) {
  const { app, loop, view, pilots } = deadbolt
  const run = app.screen.run as AnyRun
  const stageBefore = run.state.stage
  let wanted: Input[] | undefined
  while (!wanted && ticks > 0 && run.state.stage === stageBefore) {
    loop.update(tickMs)
    ticks--
    const inputs = run.state.tick < firstTick ? [] : pilots.map((pilot) => pilot.next(run))
    if (inputs.some(({ code }, player) => code !== held[player])) wanted = inputs
  }
  const { tick, stage, wave, over } = run.state
  const ticksLeft = stage === stageBefore ? ticks : 0
  if (ticksLeft === 0) view.draw(app)
  return {
    wanted,
    ticksLeft,
    isAwaited: app.screen.awaitsPlayers && !over,
    progress: { tick, stage, wave, over },
  }
}

/**
 * Has the pilot play a page whose clock is paused, with real key presses, for as long as `goOn` says. It is asked
 * every `ticksPerLook` ticks, and at each new stage.
 */
export async function flyWithKeys(
  page: Page,
  players: number,
  goOn: (progress: Progress) => boolean | Promise<boolean>,
  ticksPerLook = 3,
): Promise<void> {
  await page.evaluate((length) => {
    deadbolt.pilots = Array.from({ length }, (_, player) => new deadbolt.Pilot(player))
  }, players)
  let inputs: Input[] = []
  const hold = async (next: Input[]): Promise<void> => {
    const [before, after] = [inputs.flatMap(keysFor), next.flatMap(keysFor)]
    for (const key of before) if (!after.includes(key)) await page.keyboard.up(key)
    for (const key of after) if (!before.includes(key)) await page.keyboard.down(key)
    inputs = next
  }

  for (let ticks = 0; ; ) {
    const held = inputs.map(({ code }) => code)
    const { wanted, ticksLeft, isAwaited, progress } = await page.evaluate(playOn, {
      held,
      ticks,
      firstTick: FIRST_TICK,
      tickMs: TICK_MS,
    })
    if (ticksLeft === 0 && !(await goOn(progress))) break
    if (isAwaited) await page.keyboard.press('Enter')
    if (wanted) await hold(wanted)
    ticks = ticksLeft || ticksPerLook
  }
  await hold([])
  // One real frame, for the page to name its screen.
  await page.clock.runFor(20)
}
