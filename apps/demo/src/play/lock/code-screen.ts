import { CodeGame, type Input, QUIT } from '@retro/rules'
import { INK } from '../../art/colours.js'
import type { Frame } from '../../input/press.js'
import { FOOT, SCREEN } from '../../render/dimensions.js'
import type { DrawContext } from '../../render/draw-context.js'
import { goOnHint } from '../../render/hints.js'
import { drawSaving } from '../../render/panel.js'
import type { ReadOnly } from '../../render/read-only.js'
import type { ScoreTable } from '../../scores/index.js'
import type { Host } from '../../shell/host.js'
import type { Route } from '../../shell/route.js'
import type { Screen } from '../../shell/screen.js'
import type { Sheet } from '../../shell/sheet.js'
import { choiceInputs } from '../choice-inputs.js'
import { clearHud } from '../field/hud.js'
import { enterScores, type Outcome, routeAfter } from '../outcome.js'
import { asksToGoOn, asksToPause } from '../presses.js'
import { SPOKEN_GO_ON } from '../summaries.js'
import { drawLock, lockSheet } from './draw-lock.js'
import { describeLock } from './summary.js'

interface NewCodeGame {
  id: string
  seed: string
  words: readonly string[]
  /** Where its score goes. */
  table: ScoreTable
}

/** Someone playing Crack the Code. */
export class CodeScreen implements Screen {
  readonly name = 'code'
  readonly music = null
  readonly game: CodeGame
  readonly table: ScoreTable
  readonly #host: Host
  readonly #id: string
  #entering = Promise.resolve()
  #outcome: Outcome | null = null
  #isGoingOn = false

  constructor(host: Host, { id, seed, words, table }: NewCodeGame) {
    this.#host = host
    this.#id = id
    this.game = new CodeGame(seed, words)
    this.table = table
  }

  get summary(): string {
    return `Round ${this.game.round}. ${describeLock(this.game.lock)}${this.awaitsPlayer ? SPOKEN_GO_ON : ''}`
  }

  get choice(): object {
    return this.game.over ? this.game : this.game.lock
  }

  /** The word that ended the game is showing until it is put away. */
  get awaitsPlayer(): boolean {
    return this.game.over && !this.#isGoingOn
  }

  /** The game is over, and only a slow store keeps it on the screen. */
  get isSaving(): boolean {
    return this.#isGoingOn && !this.#outcome
  }

  tick(frame: Frame): Route | undefined {
    if (this.#isGoingOn && this.#outcome) return routeAfter(this.#outcome)
    if (this.awaitsPlayer) this.#isGoingOn = asksToGoOn(frame)
    if (!this.game.over && asksToPause(frame)) return this.interrupt()
    this.#step(choiceInputs(frame, this.game.lock.state)[0])
    return undefined
  }

  draw(context: DrawContext): void {
    drawCode(context, this)
  }

  sheet(context: DrawContext): Sheet | undefined {
    return lockSheet(context, this.game.lock)
  }

  interrupt(): Route | undefined {
    return this.game.over ? undefined : { to: 'paused', game: this }
  }

  quit(): void {
    this.#isGoingOn = true
    this.#step(QUIT)
  }

  #step(input: Input): void {
    const { game, table } = this
    const { over: wasOver, score: scoreBefore } = game
    this.#host.sound(...game.step(input))
    const { over, score, lock } = game
    if (over === wasOver && score === scoreBefore) return

    // The row grows with each round won, so a closed tab loses nothing. It changes only with its score, so it
    // has the round that the win leads to.
    const round = game.round + (lock.state.verdict?.type === 'cracked' ? 1 : 0)
    const outcome: Outcome = { again: { to: 'code' }, id: this.#id, table, scores: [score], waves: [round] }
    this.#entering = this.#entering.then(async () => {
      await enterScores(outcome)
      if (over) this.#outcome = outcome
    })
  }
}

function drawCode(context: DrawContext, { game, table, isSaving, awaitsPlayer }: ReadOnly<CodeScreen>): void {
  const { paint } = context
  drawLock(context, game.lock, `CRACK THE CODE: ROUND ${game.round}`, 'GAME OVER', game.sinceVerdict)
  if (isSaving) drawSaving(paint)
  clearHud(paint)
  if (awaitsPlayer) {
    paint.line(goOnHint(context), FOOT, INK.white)
    return
  }
  paint.text(`SCORE ${game.score}`, 4, FOOT, { colour: INK.green })
  paint.text(`HI ${Math.max(table.rows[0]?.score ?? 0, game.score)}`, SCREEN.width - 4, FOOT, {
    colour: INK.gold,
    align: 'right',
  })
}
