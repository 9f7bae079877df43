import { fail } from '@retro/core'
import { checkEnding } from './check-ending.js'
import type { InputReader } from './inputs/input-reader.js'
import { type OpenReplay, openReplay } from './replay.js'
import { orDamaged } from './replay-error.js'
import type { Game, InputOf, InputShape, Rules } from './rules.js'

const LEAST_KEYFRAME_STEPS = 300
/** A few bytes of replay can last for hours, and each keyframe holds a whole game. */
const MAX_KEYFRAMES = 128
const MAX_NEAR_KEYFRAMES = 32

interface Keyframe<Input> {
  snapshot: unknown
  inputs: InputReader<Input>
}

/** Plays a replay, to be watched or raced. For the rules `kart`, its type is `Playback<typeof kart.input, Kart>`. */
export class Playback<Shape extends InputShape, Played extends Game<InputOf<Shape>>> {
  /** In steps. */
  readonly length: number
  readonly #replay: OpenReplay<InputOf<Shape>, Played>
  #game: Played
  #inputs: InputReader<InputOf<Shape>>
  /** One for each `#keyframeSteps` reached so far, if the game has snapshots. */
  readonly #keyframes: Keyframe<InputOf<Shape>>[] = []
  readonly #keyframeSteps: number
  /** Between those, on the way to the latest seeks' goals. The oldest is first. */
  readonly #nearKeyframes: Keyframe<InputOf<Shape>>[] = []
  readonly #nearKeyframeSteps: number

  /** Throws a `ReplayError` if these rules cannot play the replay. */
  constructor(rules: Rules<Shape, Played>, replay: unknown) {
    this.#replay = openReplay(rules, replay)
    this.length = this.#replay.steps
    this.#keyframeSteps = Math.max(LEAST_KEYFRAME_STEPS, Math.ceil(this.length / MAX_KEYFRAMES))
    this.#nearKeyframeSteps = Math.max(
      LEAST_KEYFRAME_STEPS,
      Math.ceil(this.#keyframeSteps / MAX_NEAR_KEYFRAMES),
    )
    this.#game = this.#replay.start()
    this.#inputs = this.#replay.inputs()
    this.#keepIn(this.#keyframes)
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Playback'
  }

  /** The game to draw. If it has no `snapshot` and `restore`, a seek backwards replaces it. */
  get game(): Played {
    return this.#game
  }

  /** How many steps have been played. */
  get position(): number {
    return this.#inputs.position
  }

  /** Whether the inputs have run out, or the game has a result. */
  get done(): boolean {
    return this.position >= this.length || Boolean(this.#game.result)
  }

  /** Plays one step, and returns what the game's `step` did. Does nothing once `done`. */
  step(): ReturnType<Played['step']> | undefined {
    if (this.done) return undefined
    const events = this.#game.step(this.#inputs.next())
    if (this.position === this.#keyframes.length * this.#keyframeSteps) this.#keepIn(this.#keyframes)
    return events as ReturnType<Played['step']>
  }

  /**
   * Goes to where that many steps lead, rounded down and kept within 0 and `length`. It keeps at most 161 snapshots, so
   * within what has been played, a far seek plays up to a 128th of `length`, and one near the last about 300 steps.
   */
  seek(step: number): void {
    if (typeof step !== 'number' || Number.isNaN(step))
      fail('step', 'a number', step, typeof step === 'number')
    const goal = Math.max(0, Math.min(Math.floor(step), this.length))
    const keyframe = this.#keyframeBefore(goal)
    if (keyframe && (goal < this.position || this.position < keyframe.inputs.position)) this.#goTo(keyframe)
    else if (goal < this.position) this.#startAgain()
    while (this.position < goal && !this.done) {
      this.step()
      if (goal - this.position < this.#keyframeSteps) this.#keepNear()
    }
  }

  /** Goes to the end, and does what `verify` does. Seek there in slices first, and a page stays alive meanwhile. */
  verify(): NonNullable<Played['result']> {
    orDamaged(() => this.seek(this.length))
    return checkEnding(this.#game, this.length - this.position, this.#replay.claimed)
  }

  #keyframeBefore(goal: number): Keyframe<InputOf<Shape>> | undefined {
    return this.#nearKeyframes.reduce(
      (best, near) =>
        near.inputs.position <= goal && near.inputs.position > best.inputs.position ? near : best,
      this.#keyframes[Math.min(Math.floor(goal / this.#keyframeSteps), this.#keyframes.length - 1)],
    )
  }

  #keepNear(): void {
    const sinceKeyframe = this.position % this.#keyframeSteps
    if (sinceKeyframe === 0 || sinceKeyframe % this.#nearKeyframeSteps !== 0) return
    this.#keepIn(this.#nearKeyframes)
    if (this.#nearKeyframes.length > MAX_NEAR_KEYFRAMES) this.#nearKeyframes.shift()
  }

  #keepIn(keyframes: Keyframe<InputOf<Shape>>[]): void {
    const game = this.#game
    if (game.snapshot && game.restore)
      keyframes.push({ snapshot: game.snapshot(), inputs: this.#inputs.copy() })
  }

  #goTo(keyframe: Keyframe<InputOf<Shape>>): void {
    this.#game.restore?.(keyframe.snapshot)
    // The game may have kept that snapshot as its state, and will then change it.
    keyframe.snapshot = this.#game.snapshot?.()
    this.#inputs = keyframe.inputs.copy()
  }

  #startAgain(): void {
    this.#game = this.#replay.start()
    this.#inputs = this.#replay.inputs()
  }
}
