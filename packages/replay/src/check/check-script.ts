import { fingerprint, firstDifference } from './fingerprint.js'
import { type Cursor, type Script, Trial } from './trial.js'

/** A longer run is looked at every few steps, and not at each. */
const MAX_LOOKS = 2000
const MAX_RESTORES = 250
/** Odd, so that restores do not keep in time with a game's own cycles. */
const LEAST_STEPS_BETWEEN_RESTORES = 7

/** What the rules did wrong, to follow "the rules". */
export class Problem extends Error {}

/** Plays a script once, and then in each other way that must give the same. */
export class ScriptCheck {
  readonly #script: Script
  readonly #cursor: Cursor
  readonly #stepsBetweenLooks: number
  /** The fingerprint of the first playing, by position. */
  readonly #expected = new Map<number, number>()

  constructor(script: Script, cursor: Cursor) {
    this.#script = script
    this.#cursor = cursor
    this.#stepsBetweenLooks = Math.max(1, Math.ceil(script.steps / MAX_LOOKS))
  }

  /** Throws a `Problem`. `other` is a script to play beside it. Returns the first playing, which has ended. */
  run(other: Script): Trial {
    const { trial: first, kept } = this.#playFirst()
    this.#follow(this.#start(), 'gave another game the second time: they keep state between games')
    this.#playBeside(other)
    if (!first.game.snapshot) return first
    if (!first.game.restore) throw new Problem('have a snapshot, but no restore')

    for (const [position, look] of kept) {
      this.#compare(
        position,
        look,
        'share part of their snapshot with the game, which changed it later',
        true,
      )
    }
    this.#playThroughRestores()
    this.#rewindFromEnd(first.position)
    return first
  }

  #start(): Trial {
    return new Trial(this.#script, this.#cursor)
  }

  #playFirst(): { trial: Trial; kept: Map<number, unknown> } {
    const trial = this.#start()
    const kept = new Map<number, unknown>()
    for (; ; trial.playTo(trial.position + this.#stepsBetweenLooks)) {
      const look = trial.look()
      // Ever fewer, however long the run: the first, second, fourth, eighth and so on.
      if (this.#expected.size + 1 === 1 << kept.size && !trial.done) kept.set(trial.position, look)
      this.#expected.set(trial.position, fingerprint(look))
      if (trial.done) return { trial, kept }
    }
  }

  #playBeside(other: Script): void {
    const trial = this.#start()
    let neighbour = new Trial(other, this.#cursor)
    this.#follow(trial, 'gave another game beside a second one: the two share state', false, () => {
      if (neighbour.done) neighbour = new Trial(other, this.#cursor)
      if (!neighbour.done) neighbour.step()
    })
  }

  /** Whatever a snapshot leaves out is lost at each restore, so it shows sooner or later. */
  #playThroughRestores(): void {
    const trial = this.#start()
    const stepsBetween = Math.max(
      LEAST_STEPS_BETWEEN_RESTORES,
      Math.ceil(this.#script.steps / MAX_RESTORES) | 1,
    )
    this.#follow(
      trial,
      'leave something out of their snapshot, as a new game went otherwise from it',
      true,
      () => {
        if (trial.position % stepsBetween !== 0 && !trial.done) return
        const { snapshot } = trial.look()
        trial.game = trial.newGame()
        trial.game.restore?.(snapshot)
      },
    )
  }

  /** As a seek does. A new game would not show what `restore` fails to clear. */
  #rewindFromEnd(end: number): void {
    const trial = this.#start().playTo(Math.floor(end / 2))
    const [{ snapshot }, inputs] = [trial.look(), trial.inputs.copy()]
    trial.playTo(Infinity).game.restore?.(snapshot)
    trial.inputs = inputs
    this.#follow(
      trial,
      'leave something out of their snapshot, as the game went otherwise once put back',
      true,
    )
  }

  /** Plays a trial to its end, and throws `problem` where it departs from the first playing. */
  #follow(trial: Trial, problem: string, namesField = false, afterStep?: () => void): void {
    for (;;) {
      if (trial.done || this.#expected.has(trial.position)) {
        this.#compare(trial.position, trial.look(), problem, namesField)
      }
      if (trial.done) return
      trial.step()
      afterStep?.()
    }
  }

  #compare(position: number, look: unknown, problem: string, namesField: boolean): void {
    if (fingerprint(look) === this.#expected.get(position)) return
    if (!namesField) throw new Problem(problem)
    const field = firstDifference(this.#start().playTo(position).look(), look)
    this.#cursor.step = position
    throw new Problem(`${problem}, first in ${field.slice(1)}`)
  }
}
