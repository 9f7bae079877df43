import { TICK_MS } from '@retro/deadbolt'
import { Countdown } from '@retro/timer'
import type { Frame } from '../platform/controls/press.js'
import type { Row, ScoreTable } from '../platform/storage/score-table.js'
import { MARKS } from '../view/art/marks.js'
import { INK, PLAYER_SHADES } from '../view/colours.js'
import type { DrawContext } from '../view/draw-context.js'
import type { Painter } from '../view/painter.js'
import type { ReadOnly } from '../view/read-only.js'
import { drawMenu, drawMenuRow } from '../view/widgets/menu.js'
import { drawPage } from '../view/widgets/panel.js'
import { drawColumnHeads, drawRow, drawSavingWarning, ROW_PITCH } from '../view/widgets/score-rows.js'
import { Menu, type MenuItem } from './parts/menu.js'
import { type Outcome, rankOf, rowId } from './parts/outcome.js'
import { gameShortcut } from './parts/shortcuts.js'
import { describeRows } from './parts/summaries.js'
import type { Route } from './router.js'
import { type Host, handlePresses, type Screen } from './shell/screen.js'

const IDLE_MS = 45_000

const FIRST_ROW = 64

export interface Placing {
  rowId: string
  score: number
  rank: number | null
}

/** A table to browse and watch replays from. After a game it also says how that went, and offers another. */
export class ScoresScreen implements Screen {
  readonly name = 'scores'
  readonly outcome: Outcome | undefined
  readonly menu: Menu
  table: ScoreTable
  readonly #host: Host
  readonly #idleClock = new Countdown({ duration: IDLE_MS })

  constructor(host: Host, outcome?: Outcome) {
    this.#host = host
    this.outcome = outcome
    this.table = outcome?.table ?? host.services.table
    this.menu = new Menu(host, () => [...this.#replayItems(), ...this.actions], this.actions[0].id)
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
    const host = this.#host
    const { outcome } = this
    const leave: MenuItem = { id: 'leave', label: 'TITLE SCREEN', route: { to: 'title' } }
    if (!outcome) {
      const { table, shelf, files } = host.services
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
        { id: 'open', label: 'OPEN A REPLAY', activate: () => files.choose((file) => host.watchFile(file)) },
        leave,
      ]
    }
    const { game, scores, recording } = outcome
    const again: Route = game === 'code' ? { to: 'code' } : { to: 'play', players: scores.length }
    const watch: MenuItem = { id: 'watch', label: 'WATCH REPLAY', route: { to: 'replay', recording } }
    return [{ id: 'again', label: 'PLAY AGAIN', route: again }, ...(recording ? [watch] : []), leave]
  }

  get summary(): string {
    const results = this.placings.map(
      ({ score, rank }) =>
        `Score ${score}, ${this.table.waveName.toLowerCase()} ${this.outcome?.wave}: ${rank ? `a new high score, number ${rank}` : 'not a high score'}.`,
    )
    const unsaved = this.table.canSave ? [] : ['Scores are not saved here.']
    return [...results, ...unsaved, this.menu.summary, describeRows(this.table)].join(' ')
  }

  tick(frame: Frame): Route | undefined {
    if (frame.presses.length > 0) this.#idleClock.reset()
    this.#idleClock.update(TICK_MS)
    if (this.#idleClock.remaining === 0) return { to: 'title' }
    return handlePresses(frame, (press) =>
      press.action === 'back' ? { to: 'title' } : (gameShortcut(press) ?? this.menu.handle(press)),
    )
  }

  draw(context: DrawContext): void {
    drawScores(context, this)
  }

  #replayItems(): MenuItem[] {
    const toItem = ({ id, name, score, data }: Row): MenuItem => ({
      id: `row ${id}`,
      label: `Watch ${name}, ${score}`,
      route: { to: 'replay', recording: data?.recording },
    })
    return this.table.rows.filter(({ data }) => data?.recording).map(toItem)
  }
}

function headingOf({ outcome, placings, table }: ReadOnly<ScoresScreen>): [text: string, colour: number] {
  if (!outcome) return [table.title, INK.gold]
  return placings.some(({ rank }) => rank)
    ? ['NEW HIGH SCORE!', INK.gold]
    : ['NO HIGH SCORE THIS TIME', INK.dim]
}

function drawResults(paint: Painter, { outcome, placings, table }: ReadOnly<ScoresScreen>): void {
  placings.forEach(({ score }, player) => {
    const who = placings.length > 1 ? `P${player + 1} ` : ''
    const y = placings.length > 1 ? 28 + player * 11 : 33
    paint.line(`${who}SCORE ${score}  ${table.waveName} ${outcome?.wave}`, y, PLAYER_SHADES[player].main)
  })
  if (!outcome && table.rows.some(({ data }) => data?.recording))
    paint.line('PICK A ROW TO WATCH IT', 33, INK.green)
}

function drawScores({ paint }: DrawContext, screen: ReadOnly<ScoresScreen>): void {
  const { table, menu, placings, actions } = screen
  drawPage(paint, ...headingOf(screen))
  drawResults(paint, screen)
  drawColumnHeads(paint, table, FIRST_ROW - 12)

  table.rows.forEach((row, index) => {
    const y = FIRST_ROW + index * ROW_PITCH
    const strip = { x: 10, y: y - 3, width: 236, height: ROW_PITCH }
    const mine: number | undefined = PLAYER_SHADES[placings.findIndex(({ rowId }) => rowId === row.id)]?.main
    if (mine) paint.fill(strip, mine, 0.2)
    if (row.data?.recording) {
      const isSelected = drawMenuRow(paint, menu, `row ${row.id}`, strip)
      paint.picture(MARKS.right, 238, y + 3, { colour: isSelected ? INK.gold : INK.green })
    }
    drawRow(paint, row, index, y, mine)
  })
  drawSavingWarning(paint, table, 161)
  drawMenu(paint, menu, { y: 172, width: 160, pitch: 15, items: actions })
}
