import { TICK_MS } from '@retro/deadbolt'
import { Countdown } from '@retro/timer'
import type { Frame } from '../platform/controls/press.js'
import type { Row, ScoreTable } from '../platform/storage/score-table.js'
import type { App } from './app.js'
import { Attract } from './attract.js'
import { Menu, type MenuItem } from './menu.js'
import { type Outcome, rankOf, rowId } from './outcome.js'
import { watchFile, watchRecording } from './replay.js'
import type { Scene } from './scene.js'
import { startByShortcut, startCode, startRun } from './start.js'
import { describeRows } from './summaries.js'

const IDLE_MS = 45_000

export interface Placing {
  rowId: string
  score: number
  rank: number | null
}

/** A table to browse and watch replays from. After a game it also says how that went, and offers another. */
export class Scores implements Scene {
  readonly kind = 'scores'
  readonly screen = 'scores'
  readonly outcome: Outcome | undefined
  readonly menu: Menu
  table: ScoreTable
  readonly #app: App
  readonly #idleClock = new Countdown({ duration: IDLE_MS, onExpire: () => this.#leave() })

  constructor(app: App, outcome?: Outcome) {
    this.#app = app
    this.outcome = outcome
    this.table = outcome?.table ?? app.services.table
    this.menu = new Menu(app, () => [...this.#replayItems(), ...this.actions], this.actions[0].id)
  }

  /** How each player of the last game did. */
  get placings(): Placing[] {
    const { outcome } = this
    if (!outcome) return []
    return outcome.scores.map((score, player) => ({
      rowId: rowId(outcome, player),
      score,
      rank: rankOf(outcome, player),
    }))
  }

  /** The menu's items below the table. */
  get actions(): MenuItem[] {
    const app = this.#app
    const { outcome } = this
    const leave = { id: 'leave', label: 'TITLE SCREEN', activate: () => this.#leave() }
    if (!outcome) {
      const { table, shelf, files } = app.services
      const other = this.table === table ? shelf.table : table
      const showOther = (): void => {
        this.table = other
      }
      return [
        {
          id: 'other',
          label: other === table ? 'DEADBOLT TABLE' : 'CODE TABLE',
          activate: showOther,
          adjust: showOther,
        },
        { id: 'open', label: 'OPEN A REPLAY', activate: () => files.choose((file) => watchFile(app, file)) },
        leave,
      ]
    }
    const { game, scores, recording } = outcome
    const again = (): void => (game === 'code' ? startCode(app) : startRun(app, scores.length))
    const watch = { id: 'watch', label: 'WATCH REPLAY', activate: () => watchRecording(app, recording) }
    return [{ id: 'again', label: 'PLAY AGAIN', activate: again }, ...(recording ? [watch] : []), leave]
  }

  get summary(): string {
    const results = this.placings.map(
      ({ score, rank }) =>
        `Score ${score}, ${this.table.waveName.toLowerCase()} ${this.outcome?.wave}: ${rank ? `a new high score, number ${rank}` : 'not a high score'}.`,
    )
    const unsaved = this.table.canSave ? [] : ['Scores are not saved here.']
    return [...results, ...unsaved, this.menu.summary, describeRows(this.table)].join(' ')
  }

  tick(frame: Frame): void {
    this.#app.dispatch(frame, (press) => {
      this.#idleClock.reset()
      if (press.action === 'back') this.#leave()
      else if (!startByShortcut(this.#app, press)) this.menu.handle(press)
    })
    this.#idleClock.update(TICK_MS)
  }

  #replayItems(): MenuItem[] {
    const toItem = ({ id, name, score, data }: Row): MenuItem => ({
      id: `row ${id}`,
      label: `Watch ${name}, ${score}`,
      activate: () => watchRecording(this.#app, data?.recording),
    })
    return this.table.rows.filter(({ data }) => data?.recording).map(toItem)
  }

  #leave(): void {
    this.#app.go(new Attract(this.#app))
  }
}
