import { checkArray, checkFinite, checkInteger, checkJson, checkObject } from '@retro/core'
import { fieldsOf } from '../inputs/field.js'
import { openReplay, type Replay } from '../replay.js'
import { replayOf } from '../replay-of.js'
import { type Game, type InputOf, type InputShape, type Rules, readRules } from '../rules.js'
import { verify } from '../verify.js'
import { Problem, ScriptCheck } from './check-script.js'
import { watchingCalls } from './forbidden-calls.js'
import { randomInputs } from './random-inputs.js'
import type { Cursor, Script } from './trial.js'

/** Options of {@link checkRules}. */
export interface CheckOptions {
  /** How many runs of random inputs to play. Default: 6. */
  runs?: number
  /** The most steps of each. Default: 2,000. */
  steps?: number
  /** What `start` gets as `options` in those runs. Default: none. */
  options?: unknown
  /** Runs to check too, as random inputs seldom get far. One that has a result must earn it. Default: none. */
  replays?: readonly unknown[]
}

function randomReplay(rules: Rules, run: number, steps: number, options: unknown): Replay {
  const setup = { seed: `check-${run}`, player: `player-${run}`, options }
  return replayOf(rules, setup, randomInputs(fieldsOf(rules.input), run, steps))
}

function checkReplays(rules: Rules, replays: [label: string, replay: unknown][], cursor: Cursor): void {
  const scriptOf = ([label, replay]: (typeof replays)[number]): Script => {
    Object.assign(cursor, { run: label, step: 0 })
    return { label, ...openReplay(rules, replay) }
  }
  const scripts = replays.map(scriptOf)
  for (const [index, script] of scripts.entries()) {
    const { game } = new ScriptCheck(script, cursor).run(scripts[(index + 1) % scripts.length])
    if (game.result) {
      checkFinite('result.score', game.result.score)
      checkJson('result', game.result, { isLoose: true })
    }
    const replay = replays[index][1] as Replay
    if (replay.result) verify(rules, replay)
  }
}

/**
 * For a test. Plays seeded random inputs, and throws, naming the step and the cause, if a replay might not repeat the
 * game: it calls `Math.random`, a clock, or a `Math` function that differs between engines; shares state with other
 * games; or leaves something out of its snapshot, or changes it later. It leaves the globals as it found them. It
 * cannot see `**`, a function that was put in a variable earlier, or a table built at import.
 */
export function checkRules<Shape extends InputShape, Played extends Game<InputOf<Shape>>>(
  rules: Rules<Shape, Played>,
  options: CheckOptions = {},
): void {
  const anyRules = readRules(rules) as Rules
  const { runs = 6, steps = 2000, replays = [] } = checkObject('options', options)
  const length = Math.min(checkInteger('steps', steps, 1), anyRules.maxSteps)
  const all = [
    ...Array.from({ length: checkInteger('runs', runs) }, (_, run): [string, unknown] => {
      const replay = randomReplay(anyRules, run, length, options.options)
      return [`the seed "${replay.seed}"`, replay]
    }),
    ...checkArray('replays', replays).map((replay, index): [string, unknown] => [
      `replays[${index}]`,
      replay,
    ]),
  ]

  const cursor: Cursor = { run: '', step: 0 }
  const explain = (problem: string, cause?: unknown): Error =>
    new Error(`At step ${cursor.step} of ${cursor.run}, the rules "${rules.name}" ${problem}.`, { cause })
  // A forbidden call explains any difference that follows it, so the first thing to go wrong is the one to tell.
  let first: Error | undefined
  try {
    watchingCalls(
      (problem) => {
        first ??= explain(problem)
      },
      () => checkReplays(anyRules, all, cursor),
    )
  } catch (error) {
    first ??=
      error instanceof Problem
        ? explain(error.message)
        : explain(`failed: ${error}`.replace(/\.$/, ''), error)
  }
  if (first) throw first
}
