import type { Frame } from '../platform/controls/press.js'
import type { ScoreTable } from '../platform/storage/score-table.js'
import { CodeGame } from '../sim/code-game.js'
import { type Input, QUIT } from '../sim/input.js'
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
  #outcome: Outcome | null = null

  constructor(app: App) {
    const { newSeed, shelf } = app.services
    this.#app = app
    this.game = new CodeGame(newSeed(), shelf.words)
    this.table = shelf.table
  }

  get summary(): string {
    return `Round ${this.game.round}. ${describeLock(this.game.lock)}`
  }

  tick(frame: Frame): void {
    if (this.game.done && this.#outcome) showOutcome(this.#app, this.#outcome)
    else if (!this.game.over && asksToPause(frame)) this.interrupt()
    else this.#step(wordPicked(frame) ?? frame.inputFor(0, 1))
  }

  interrupt(): void {
    this.#app.go(new Paused(this.#app, this))
  }

  quit(): void {
    this.#step(QUIT)
  }

  #step(input: Input): void {
    const { game, table } = this
    const wasOver = game.over
    this.#app.sound(...game.step(input))
    if (wasOver || !game.over) return
    const outcome: Outcome = {
      game: 'code',
      id: this.#app.services.newId(),
      table,
      scores: [game.score],
      wave: game.round,
    }
    void enterScores(this.#app, outcome).then(() => {
      this.#outcome = outcome
    })
  }
}
