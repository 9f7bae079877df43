import type { RankedEntry, RankedPage } from '@retro/highscores/client'
import type { Recording } from '@retro/rules'
import type { Frame, Press } from '../input/press.js'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import { drawHoardBehind } from '../render/backdrops.js'
import type { DrawContext } from '../render/draw-context.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Route } from '../shell/route.js'
import type { Key, Line, Sheet, Table, TableRow } from '../shell/sheet.js'
import { dateOf } from './dates.js'
import type { Online } from './online.js'
import { PERIODS, type Period, type Place } from './places.js'
import { reasonOf } from './reason-of.js'
import { troubleLines } from './status.js'

const TABS: Record<Period, string> = { day: 'DAILY', week: 'WEEK', all: 'ALL TIME' }

const problemOf = (error: unknown): string => reasonOf(error) ?? 'The server is away.'

/** A row, or the rows that follow a rank and have not been read. */
type Listed = RankedEntry | { after: number }

function withGaps({ entries, total }: RankedPage): Listed[] {
  return entries.flatMap((entry, index) =>
    entry.rank + 1 < (entries[index + 1]?.rank ?? total + 1) ? [entry, { after: entry.rank }] : [entry],
  )
}

/** The board may have changed between the two reads, so the later one's players and ranks replace the earlier's. */
function joined(earlier: RankedPage, later: RankedPage): RankedPage {
  const kept = earlier.entries.filter(
    (old) => !later.entries.some(({ player, rank }) => player === old.player || rank === old.rank),
  )
  return { ...later, entries: [...kept, ...later.entries].sort((a, b) => a.rank - b.rank) }
}

/** The online boards: the top, the rows round the player, more on request, and any row's run. */
export class BoardScreen extends MenuScreen {
  readonly name = 'board'
  readonly #online: Online
  readonly #friend: string | undefined
  #place: Place
  #page: RankedPage | undefined
  #problem: string | undefined
  #changesSeen = 0
  #reads = 0

  /** `friend` is the player whose link opened it. It goes on to their run, and lists their row. */
  constructor(host: Host, online: Online, place: Place, friend?: string) {
    super(host, 'Online board')
    this.#online = online
    this.#friend = friend
    this.#place = place
    void this.#read()
    if (friend) void this.#open(friend)
  }

  override get summary(): string {
    const rows = this.#page?.entries.map(({ rank, name, score }) => `${rank}, ${name}, ${score}.`) ?? []
    return [`${TABS[this.#place.period]}.`, super.summary, 'Left and right change the board.', ...rows].join(
      ' ',
    )
  }

  override tick(frame: Frame): Route | undefined {
    if (this.#changesSeen !== this.#online.ranks.changes) void this.#read()
    return super.tick(frame)
  }

  override sheet(): Sheet {
    const tabs = PERIODS.map(
      (period): Key => ({
        text: TABS[period],
        isOn: period === this.#place.period,
        press: { item: period, action: 'fire' },
      }),
    )
    return { ...super.sheet(), tabs, scene: [], tables: [this.#table()] }
  }

  draw(context: DrawContext): void {
    drawHoardBehind(context)
  }

  protected override lines(): Line[] {
    const { period, day } = this.#place
    const trouble = troubleLines(this.#online)
    if (this.#problem) return trouble.length > 0 ? trouble : [{ text: this.#problem, tone: 'red' }]
    if (!this.#page) return [{ text: 'LOADING…', tone: 'dim' }]
    const { total } = this.#page
    const count = total === 0 ? 'NOBODY YET' : `${total} RANKED`
    return [{ text: period === 'day' ? `${dateOf(day)} · ${count}` : count, tone: 'dim' }, ...trouble]
  }

  protected items(): MenuItem[] {
    const rows = this.#listed.map(
      (row): MenuItem =>
        'after' in row
          ? {
              id: `after ${row.after}`,
              label: `More, from number ${row.after + 1}`,
              activate: () => this.#readAfter(row.after),
            }
          : {
              id: `row ${row.player}`,
              label: `${row.name}, ${row.score}`,
              activate: () => this.#open(row.player),
            },
    )
    if (this.#problem) rows.push({ id: 'again', label: 'TRY AGAIN', activate: () => this.#read() })
    else if (this.#friend) rows.push({ id: 'daily', label: "PLAY TODAY'S HEIST", route: { to: 'daily' } })
    else if (!this.#online.membership.agreed)
      rows.push({ id: 'join', label: 'JOIN THE BOARD', route: { to: 'join' } })
    else if (this.#has(this.#online.player))
      rows.push({ id: 'share', label: 'SHARE MY RUN', activate: () => this.#share() })
    return this.#page || this.#problem ? [...rows, BACK] : [BACK]
  }

  protected override handle(press: Press): Route | undefined {
    const step = { left: -1, right: 1 }[press.action as string]
    const period = step
      ? PERIODS.at((PERIODS.indexOf(this.#place.period) + step) % PERIODS.length)
      : PERIODS.find((each) => each === press.item)
    if (!period) return super.handle(press)
    this.#place = { ...this.#place, period }
    this.#page = undefined
    this.host.sound({ type: 'menu-moved' })
    void this.#read()
    return undefined
  }

  get #listed(): Listed[] {
    return this.#page ? withGaps(this.#page) : []
  }

  #has(player: string): boolean {
    return this.#page?.entries.some((row) => row.player === player) ?? false
  }

  #table(): Table {
    const rows = this.#listed.map((row): TableRow => {
      if ('after' in row) return { cells: ['', 'MORE…', '', ''], tone: 'dim', item: `after ${row.after}` }
      const { rank, player, name, score } = row
      return {
        cells: [`${rank}`, name, `${score}`, '›'],
        item: `row ${player}`,
        ...(player === this.#friend && { tone: 'blue' }),
        ...(player === this.#online.player && { marked: true, tone: 'green' }),
      }
    })
    const widest = (column: number): number => Math.max(1, ...rows.map(({ cells }) => cells[column].length))
    return { widths: [widest(0), 0, widest(2), 1], rows }
  }

  async #read(): Promise<void> {
    const read = ++this.#reads
    this.#changesSeen = this.#online.ranks.changes
    this.#problem = undefined
    const page = await this.#online.ranks.rows(this.#place, this.#friend).catch(problemOf)
    // The player may have turned to another board since.
    if (read !== this.#reads) return
    if (typeof page === 'string') this.#problem = page
    else this.#show(page, this.#page ? undefined : (this.#friend ?? this.#online.player))
  }

  async #readAfter(rank: number): Promise<void> {
    const read = this.#reads
    const page = await this.#online.ranks.rowsAfter(this.#place, rank).catch(problemOf)
    if (read !== this.#reads || !this.#page) return
    if (typeof page === 'string') this.host.notify(page)
    else this.#show(joined(this.#page, page), page.entries[0]?.player)
  }

  /** Selecting a player's row brings it into view. */
  #show(page: RankedPage, player: string | undefined): void {
    this.#page = page
    if (player) this.menu.handle({ item: `row ${player}` })
  }

  #open(player: string): Promise<void> {
    return this.#follow(player, (recording, { name, rank }) => {
      const rival = { name, recording }
      if (player === this.#friend) this.#online.linkSender = rival
      return { to: 'rival', rival, rank }
    })
  }

  #share(): Promise<void> {
    const place = this.#place
    return this.#follow(this.#online.player, (recording) => ({ to: 'result', recording, place }))
  }

  async #follow(player: string, routeTo: (recording: Recording, row: RankedEntry) => Route): Promise<void> {
    const row = await this.#online.ranks.row({ ...this.#place, player }).catch(problemOf)
    if (typeof row === 'string') this.host.notify(row)
    else if (row?.data) this.host.go(routeTo(row.data, row), this)
    else this.host.notify('That run is no longer on the board.')
  }
}
