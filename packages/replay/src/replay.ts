import { checkInteger, checkObject, checkString, checkVersion, show } from '@retro/core'
import { fieldsOf } from './inputs/field.js'
import { InputReader } from './inputs/input-reader.js'
import type { InputWriter } from './inputs/input-writer.js'
import { orDamaged, ReplayError } from './replay-error.js'
import {
  type Game,
  type InputOf,
  type InputShape,
  type Result,
  type Rules,
  readRules,
  type Setup,
} from './rules.js'
import { copyResult, copySetup, startGame } from './setup.js'

const VERSION = 1

/** A run as plain data, which survives JSON. */
export interface Replay extends Setup {
  /** The format of this replay. */
  version: 1
  /** The `name` of the rules that it was played under. */
  rules: string
  /** How many steps it has. */
  steps: number
  /** How it claims to have ended: the game's `result` as it first appeared. It is absent from a run that has not. */
  result?: Result
  /** For each field of the input, its changes as text. */
  inputs: Record<string, string>
}

export function makeReplay(
  rules: string,
  setup: Setup,
  inputs: InputWriter,
  result: Result | undefined,
): Replay {
  return {
    version: VERSION,
    rules,
    ...copySetup(setup),
    steps: inputs.steps,
    ...(result && { result: copyResult(result) }),
    inputs: inputs.tracks(),
  }
}

/** A replay whose every part has been checked, but for what it claims. */
export interface OpenReplay<Input, Played> {
  setup: Setup
  steps: number
  claimed: Result | undefined
  /** A new game, at its first step. */
  start(): Played
  /** A new reader, at the first step. */
  inputs(): InputReader<Input>
}

/** Takes anything that JSON can hold. Throws a `ReplayError` unless these rules can play it. */
export function openReplay<Shape extends InputShape, Played extends Game<InputOf<Shape>>>(
  rules: Rules<Shape, Played>,
  value: unknown,
): OpenReplay<InputOf<Shape>, Played> {
  const { name, input, maxSteps } = readRules(rules)
  const replay = value as Replay
  orDamaged(() => {
    checkVersion('replay', replay, VERSION)
    checkString('rules', replay.rules)
    checkInteger('steps', replay.steps)
  })
  const { steps } = replay
  if (replay.rules !== name) {
    throw new ReplayError(
      'other-rules',
      `The replay was made under the rules ${show(replay.rules)}, not ${show(name)}.`,
    )
  }
  if (steps > maxSteps) {
    throw new ReplayError('too-long', `The replay has ${steps} steps, and the most is ${maxSteps}.`)
  }

  return orDamaged(() => {
    const setup = copySetup(replay)
    const first = InputReader.open<InputOf<Shape>>(
      fieldsOf(input),
      checkObject('inputs', replay.inputs),
      steps,
    )
    return {
      setup,
      steps,
      claimed: replay.result,
      start: () => orDamaged(() => startGame(rules, setup)),
      inputs: () => first.copy(),
    }
  })
}
