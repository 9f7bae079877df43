import type { Frame } from '../input/press.js'
import { Menu } from '../menus/menu.js'
import { handleOrLeave } from '../menus/shortcuts.js'
import { isSoloHeist, type Rankings, runStatus, spoken } from '../online/index.js'
import { drawHoardBehind, drawTriumph } from '../render/backdrops.js'
import type { DrawContext } from '../render/draw-context.js'
import { describeRows, describeSaving, PLACES, savingWarning, sheetTable } from '../scores/index.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { RivalResult } from '../shell/rivalry.js'
import type { Route } from '../shell/route.js'
import type { Screen } from '../shell/screen.js'
import { type Line, PLAYER_TONES, type Sheet, type Table, type Term } from '../shell/sheet.js'
import { heldUpgrades } from './heist/upgrade-terms.js'
import { modeOf } from './modes.js'
import { type Outcome, rankOf, rowId } from './outcome.js'
import { winnerVerdict } from './verdicts.js'

declare module '../shell/route.js' {
  interface Routes {
    'game-over': { outcome: Outcome }
  }
}

/** How far a player was from the next row up, or how far ahead they are at the top. */
function nextGoal(outcome: Outcome, player: number): string {
  const { rows } = outcome.table
  const score = outcome.scores[player]
  if (rankOf(outcome, player) === 1) {
    const lead = score - (rows[1]?.score ?? score)
    return lead > 0 ? `Top of the table, by ${lead}` : 'Top of the table'
  }
  const above = rows.filter((row) => row.score >= score && row.id !== rowId(outcome, player)).at(-1)
  // A tie goes to the earlier row, so passing it takes one point more.
  const hasRoom = score === 0 && rows.length < PLACES
  return above && !hasRoom
    ? `${above.score - score + 1} more to beat ${above.name}`
    : 'Any points make the table'
}

function raceVerdict({ name, points }: RivalResult): Line {
  if (points > 0) return { text: `YOU BEAT ${name} BY ${points}`, tone: 'green' }
  return points < 0
    ? { text: `${-points} BEHIND ${name}`, tone: 'red' }
    : { text: `TIED WITH ${name}`, tone: 'gold' }
}

/** A table keeps a score without its replay if that is over a row's limit, or the store is nearly full. */
function replayWarning(outcome: Outcome): Line[] {
  const ids = outcome.scores.map((_, player) => rowId(outcome, player))
  const isLeftOut = outcome.table.played.some(({ id, data }) => ids.includes(id) && !data?.recording)
  const text = `${outcome.table.isFull ? 'NO ROOM FOR REPLAY' : 'REPLAY TOO BIG'}: WATCH TO SAVE`
  return outcome.recording && isLeftOut ? [{ text, tone: 'gold' }] : []
}

/** Not called "continue", which on the title goes back to a saved game. */
function retryItems({ retry, recording }: Outcome): MenuItem[] {
  if (!retry || !recording) return []
  const route: Route = { ...retry, to: 'play', mode: modeOf(recording).name }
  return [{ id: 'retry', label: `RETRY FLOOR ${recording.wave}`, note: 'ONCE, FROM 0 POINTS', route }]
}

function shareItems({ online }: Rankings, { recording }: Outcome): MenuItem[] {
  if (!recording || !isSoloHeist(recording)) return []
  return [{ id: 'share', label: online ? 'SHARE & RANKS' : 'SHARE', route: { to: 'result', recording } }]
}

/** The players' rows and those nearest the better one. */
function around({ widths, rows: [, ...rows] }: Table, room: number): Table {
  const own = rows.filter(({ marked }) => marked)
  const best = own.length > 0 ? rows.indexOf(own[0]) : rows.length
  const first = Math.max(0, Math.min(best - (room >> 1), rows.length - room))
  const shown = [...new Set([...own, ...rows.slice(first)])].slice(0, room)
  return { widths, rows: rows.filter((row) => shown.includes(row)) }
}

/** How a game went, and the offer of another. */
export class GameOverScreen implements Screen {
  readonly name = 'scores'
  readonly outcome: Outcome
  readonly menu: Menu
  readonly #rankings: Rankings
  readonly #offerBackup: () => MenuItem[]

  constructor(host: Host, rankings: Rankings, outcome: Outcome, offerBackup: () => MenuItem[]) {
    this.outcome = outcome
    this.#rankings = rankings
    this.#offerBackup = offerBackup
    const { again, recording } = outcome
    const watch: MenuItem = { id: 'watch', label: 'WATCH REPLAY', route: { to: 'replay', recording } }
    this.menu = new Menu(host, () => [
      { id: 'again', label: 'PLAY AGAIN', route: again },
      ...retryItems(outcome),
      ...(recording ? [watch] : []),
      ...shareItems(rankings, outcome),
      { id: 'leave', label: 'TITLE SCREEN', route: { to: 'title' } },
      ...this.#offer(),
    ])
  }

  get summary(): string {
    const { outcome } = this
    const { scores, waves, table, standing } = outcome
    const results = scores.map((score, player) => {
      const rank = rankOf(outcome, player)
      const place = rank ? `a new high score, number ${rank}` : 'not a high score'
      return `Score ${score}, ${table.waveName.toLowerCase()} ${waves[player]}: ${place}. ${nextGoal(outcome, player)}. `
    })
    const winner = winnerVerdict(scores)
    return `${winner ? `${winner}. ` : ''}${spoken(this.#race)}${results.join('')}${standing ? `Rank: ${standing}. ` : ''}${spoken(this.#status)}${describeSaving(table)}${this.menu.summary} ${describeRows(table)}`
  }

  tick(frame: Frame): Route | undefined {
    return handleOrLeave(frame, this.menu)
  }

  draw(context: DrawContext): void {
    // Only an upright phone has room for the thief under the score.
    if (context.layout === 'upright')
      drawTriumph(context, this.outcome.scores.indexOf(Math.max(...this.outcome.scores)))
    else drawHoardBehind(context)
  }

  sheet({ layout }: DrawContext): Sheet {
    const { outcome, menu } = this
    const { scores, table, standing, upgrades = [] } = outcome
    const goals = scores.map(
      (_, player): Line => ({
        text: nextGoal(outcome, player).toUpperCase(),
        tone: PLAYER_TONES[player],
        small: scores.length > 1,
      }),
    )
    const isSolo = scores.length === 1
    const standings = sheetTable(table, ({ id }) => {
      const player = scores.findIndex((_, index) => rowId(outcome, index) === id)
      return player < 0 ? undefined : { marked: true, tone: PLAYER_TONES[player] }
    })
    return {
      covers: 'result',
      heading: {
        text: winnerVerdict(scores)?.toUpperCase() ?? (standing ? `GAME OVER: ${standing}` : 'GAME OVER'),
      },
      scene: scores.map((score, player) => ({
        text: `${score}`,
        big: true,
        tone: isSolo ? 'white' : PLAYER_TONES[player],
      })),
      lines: outcome.rival ? this.#race : goals,
      menu,
      tiles: this.#figures(),
      badges: heldUpgrades(upgrades),
      tables: [around(standings, layout === 'upright' ? 5 : 3)],
      notices: [...this.#status, ...savingWarning(table)],
    }
  }

  get #race(): Line[] {
    return this.outcome.rival ? [raceVerdict(this.outcome.rival)] : []
  }

  get #status(): Line[] {
    return [...runStatus(this.#rankings, this.outcome.recording), ...replayWarning(this.outcome)]
  }

  /** Only a game that made the table has added something to lose. */
  #offer(): MenuItem[] {
    const isPlaced = this.outcome.scores.some((_, player) => rankOf(this.outcome, player))
    return isPlaced ? this.#offerBackup() : []
  }

  /** The team's totals, or else each player's own figures. */
  #figures(): Term[] {
    const { waves, table, figures, totals } = this.outcome
    if (totals) return Object.entries(totals).map(([name, text]) => ({ name, text }))
    return Object.entries({ [table.waveName]: waves, ...figures }).map(([name, values]) => ({
      name,
      text: values.join('/'),
    }))
  }
}
