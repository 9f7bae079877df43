import { CodeGame, type Input, QUIT } from '@retro/deadbolt'
import type { Frame } from '../platform/controls/press.js'
import type { ScoreTable } from '../platform/storage/score-table.js'
import type { App } from './app.js'
import { asksToPause, wordPicked } from './intents.js'
import { enterScores, type Outcome, showOutcome } from './outcome.js'
import { Paused } from './paused.js'
import type { Scene } from './scene.js'
import { describeLock } from './summaries.js'

/** Someone playing Crack the Code. */
export class CodePlay implements Scene {
  readonly kind = 'code'
  readonly screen = 'code'
  readonly game: CodeGame
  readonly table: ScoreTable
  readonly #app: App
  readonly #id: string
  #entering = Promise.resolve()
  #outcome: Outcome | null = null

  constructor(app: App) {
    const { newId, newSeed, shelf } = app.services
    this.#app = app
    this.#id = newId()
    this.game = new CodeGame(newSeed(), shelf.words)
    this.table = shelf.table
  }

  get summary(): string {
    return `Round ${this.game.round}. ${describeLock(this.game.lock)}`
  }

  /** The game is over, and only a slow store keeps it on the screen. */
  get isSaving(): boolean {
    return this.game.done && !this.#outcome
  }

  tick(frame: Frame): void {
    if (this.game.done && this.#outcome) showOutcome(this.#app, this.#outcome)
    else if (!this.game.over && asksToPause(frame)) this.interrupt()
    else this.#step(wordPicked(frame) ?? frame.inputFor(0, 1))
  }

  interrupt(): void {
    if (!this.game.over) this.#app.go(new Paused(this.#app, this))
  }

  quit(): void {
    this.#step(QUIT)
  }

  #step(input: Input): void {
    const { game, table } = this
    const { over: wasOver, score: scoreBefore } = game
    this.#app.sound(...game.step(input))
    const { over, score, round } = game
    if (over === wasOver && score === scoreBefore) return

    // The row grows with each round won, so a closed tab loses nothing.
    const outcome: Outcome = { game: 'code', id: this.#id, table, scores: [score], wave: round }
    this.#entering = this.#entering.then(async () => {
      await enterScores(this.#app, outcome)
      if (over) this.#outcome = outcome
    })
  }
}
