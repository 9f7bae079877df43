import type { InputReader } from '../inputs/input-reader.js'
import type { OpenReplay } from '../replay.js'
import type { Game } from '../rules.js'

export type AnyGame = Game<unknown>

/** Which step the rules are playing, for whatever goes wrong in it. */
export interface Cursor {
  run: string
  step: number
}

/** A replay to try the rules on. */
export interface Script extends OpenReplay<unknown, AnyGame> {
  label: string
}

/** One playing of a script. */
export class Trial {
  game: AnyGame
  inputs: InputReader<unknown>
  #returned: unknown

  constructor(
    readonly script: Script,
    readonly cursor: Cursor,
  ) {
    this.inputs = script.inputs()
    this.game = this.newGame()
  }

  get position(): number {
    return this.inputs.position
  }

  get done(): boolean {
    return Boolean(this.game.result) || this.position >= this.script.steps
  }

  newGame(): AnyGame {
    this.#point(this.position)
    return this.script.start()
  }

  step(): void {
    this.#point(this.position + 1)
    this.#returned = this.game.step(this.inputs.next())
  }

  playTo(position: number): this {
    while (this.position < position && !this.done) this.step()
    return this
  }

  /** All that can be seen of the game. With no snapshot, that is its public fields and what its step returned. */
  look(): { snapshot?: unknown; game?: unknown; returned?: unknown; result: unknown } {
    const { game } = this
    this.#point(this.position)
    return game.snapshot
      ? { snapshot: game.snapshot(), result: game.result }
      : { game, returned: this.#returned, result: game.result }
  }

  #point(step: number): void {
    this.cursor.run = this.script.label
    this.cursor.step = step
  }
}
