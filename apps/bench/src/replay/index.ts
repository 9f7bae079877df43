import assert from 'node:assert/strict'
import * as portable from '@retro/replay'
import { defineRules, type InputShape, Recorder, type Result, replayOf, verify } from '@retro/replay'
import { Random } from '@retro/seeded-maze'
import { median, race } from '../measure.js'
import { report } from '../report.js'

const HOUR = 216_000
const TEN_MINUTES = 36_000
const CALLS = 1_000_000

const BUTTONS = { left: 'button', right: 'button', thrust: 'button', fire: 'button' } as const
const AIM = { aim: [0, 255] } as const

/** Its steps cost next to nothing, so what is timed is the package's own. */
class Counter {
  result: Result | undefined
  #steps = 0
  #shots = 0

  step({ fire }: { fire?: unknown }): void {
    if (fire) this.#shots++
    if (++this.#steps === HOUR) this.result = { score: this.#shots }
  }
}

const rulesOf = (input: InputShape) => defineRules({ name: 'counter', input, start: () => new Counter() })

/** Six presses or releases a second. */
function presses(): Record<string, boolean>[] {
  const random = new Random('presses')
  const held: Record<string, boolean> = { left: false, right: false, thrust: false, fire: false }
  return Array.from({ length: HOUR }, () => {
    const button = random.pick(Object.keys(held))
    if (random.int(10) === 0) held[button] = !held[button]
    return { ...held }
  })
}

function aims(steps: number): { aim: number }[] {
  const random = new Random('aims')
  let aim = 0
  return Array.from({ length: steps }, () => {
    aim = (aim + random.between(-2, 2)) & 255
    return { aim }
  })
}

function reportSize(
  work: string,
  input: InputShape,
  inputs: Record<string, boolean | number>[],
  most: number,
): void {
  const kB = JSON.stringify(replayOf(rulesOf(input), { seed: 1 }, inputs)).length / 1000
  report({ work, measured: `${kB.toFixed(1)} KB as JSON`, target: `under ${most}`, met: kB < most })
}

async function timeVerifyingAndSaving(): Promise<void> {
  const rules = rulesOf({ ...BUTTONS, ...AIM })
  const aimed = aims(HOUR)
  const inputs = presses().map((buttons, step) => ({ ...buttons, ...aimed[step] }))
  const recorded = (): Recorder<InputShape, Counter> => {
    const run = new Recorder(rules, { seed: 1 })
    for (const input of inputs) run.step(input)
    return run
  }
  const replay = JSON.parse(JSON.stringify(recorded().replay()))
  const verifying = await race({
    ours: () => () => verify(rules, replay),
    peer: () => () => {
      const game = new Counter()
      for (const input of inputs) game.step(input as { fire?: boolean })
      return game.result
    },
    check: assert.deepEqual,
  })
  const ns = ((verifying.oursMs - verifying.peerMs) * 1e6) / HOUR
  report({
    work: "verifying four buttons and an aim that always moves, beyond the game's own time",
    measured: `${ns.toFixed(0)} ns a step`,
    target: 'under 150',
    met: ns < 150,
  })

  // A game saves as it goes, so the last save finds all but two seconds already written.
  const run = new Recorder(rules, { seed: 1 })
  let longest = 0
  const saves = inputs.flatMap((input, step) => {
    run.step(input)
    if (step % 120 !== 119) return []
    const start = performance.now()
    longest = JSON.stringify(run.replay()).length
    return [performance.now() - start]
  })
  const ms = median(saves.slice(-30))
  report({
    work: `saving an hour of that, ${Math.round(longest / 1000)} KB, with JSON.stringify`,
    measured: `${ms.toFixed(2)} ms`,
    target: 'under 1',
    met: ms < 1,
  })
}

async function raceMaths(): Promise<void> {
  const random = new Random('maths')
  const xs = Float64Array.from({ length: CALLS + 1 }, () => 0.01 + random.float() * 6)
  for (const name of ['sin', 'cos', 'tan', 'atan2', 'hypot', 'exp', 'log', 'pow'] as const) {
    // A loop of its own for each side, so that its call is compiled for that function alone, as in a game.
    const loopOver = (work: (x: number, y: number) => number, side: string): (() => number) => {
      const args = work.length === 2 ? 'xs[at], xs[at + 1]' : 'xs[at]'
      const body = `let sum = 0; for (let at = 0; at < ${CALLS}; at++) sum += work(${args}); return sum // ${side} ${name}`
      return new Function('work', 'xs', body).bind(null, work, xs)
    }
    const [ours, peer] = [loopOver({ ...portable }[name], 'ours'), loopOver(Math[name], 'Math')]
    const { oursMs, peerMs, ratio } = await race({
      ours: () => ours,
      peer: () => peer,
      check: (a, b) => assert(Math.abs(a - b) < 1e-9 * Math.abs(b) + 1e-6),
    })
    const each = (ms: number): string => `${((ms * 1e6) / CALLS).toFixed(1)} ns`
    report({
      work: name,
      measured: `${each(oursMs)}, Math's ${each(peerMs)}, ${ratio.toFixed(2)} times as fast`,
      target: 'none',
      met: true,
    })
  }
}

export async function run(): Promise<void> {
  reportSize('an hour of four buttons', BUTTONS, presses(), 40)
  reportSize('ten minutes of an 8-bit aim', AIM, aims(TEN_MINUTES), 24)
  await timeVerifyingAndSaving()
  await raceMaths()
}
