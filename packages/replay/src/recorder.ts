import { fieldsOf } from './inputs/field.js'
import { InputWriter } from './inputs/input-writer.js'
import { makeReplay, openReplay, type Replay } from './replay.js'
import { orDamaged } from './replay-error.js'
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

/** Starts a game, steps it, and keeps its inputs until it has a result. Its type is like `Recorder<typeof kart.input, Kart>`. */
export class Recorder<Shape extends InputShape, Played extends Game<InputOf<Shape>>> {
  /** Draw it, but step it only through the recorder. */
  readonly game: Played
  readonly #name: string
  readonly #setup: Setup
  readonly #inputs: InputWriter
  #result: Result | undefined

  /** Plays an unfinished replay, and records on from there. Throws a `ReplayError` if these rules cannot play it. */
  static resume<Shape extends InputShape, Played extends Game<InputOf<Shape>>>(
    rules: Rules<Shape, Played>,
    replay: unknown,
  ): Recorder<Shape, Played> {
    const { setup, steps, inputs } = openReplay(rules, replay)
    const reader = inputs()
    return orDamaged(() => {
      const recorder = new Recorder(rules, setup)
      while (recorder.steps < steps && !recorder.#result) recorder.step(reader.next())
      return recorder
    })
  }

  constructor(rules: Rules<Shape, Played>, setup: Setup) {
    const { name, input } = readRules(rules)
    this.#name = name
    this.#setup = copySetup(setup)
    this.#inputs = new InputWriter(fieldsOf(input))
    this.game = startGame(rules, this.#setup)
    this.#noteResult()
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Recorder'
  }

  /** How many steps it has recorded. */
  get steps(): number {
    return this.#inputs.steps
  }

  /**
   * Plays one step, and returns what the game's `step` did. Numbers are rounded and clamped, and a missing field is
   * false or 0, so the game gets just what a replay will give it.
   */
  step(input: Partial<InputOf<Shape>> = {}): ReturnType<Played['step']> {
    const tidy = this.#inputs.tidy(input)
    if (!this.#result) this.#inputs.add(tidy)
    const events = this.game.step(tidy as InputOf<Shape>)
    this.#noteResult()
    return events as ReturnType<Played['step']>
  }

  /** The run so far. It costs next to nothing, so a game may save it often. */
  replay(): Replay {
    return makeReplay(this.#name, this.#setup, this.#inputs, this.#result)
  }

  #noteResult(): void {
    if (this.#result) return
    const { result } = this.game
    if (result) this.#result = copyResult(result)
  }
}
