import type { RankedPage } from '@retro/highscores/client'
import type { Frame, Press } from '../../platform/controls/press.js'
import type { Online } from '../../platform/online/online.js'
import { PERIODS, type Period, type Place } from '../../platform/online/places.js'
import { reasonOf } from '../../platform/online/reason-of.js'
import type { DrawContext } from '../../view/draw-context.js'
import type { Key, Line, Sheet, Table, TableRow } from '../../view/sheet/sheet.js'
import { drawHoardBehind } from '../../view/stages/backdrops.js'
import type { MenuItem } from '../parts/menu.js'
import { BACK, MenuScreen } from '../parts/menu-screen.js'
import type { Route } from '../router.js'
import type { Host } from '../shell/screen.js'
import { dateOf } from './dates.js'
import { troubleLines } from './status.js'

const TABS: Record<Period, string> = { day: 'DAILY', week: 'WEEK', all: 'ALL TIME' }

const problemOf = (error: unknown): string => reasonOf(error) ?? 'The server is away.'

/** The online boards: the top, the rows round the player, and any row's replay. */
export class BoardScreen extends MenuScreen {
  readonly name = 'board'
  readonly #online: Online
  readonly #friend: string | undefined
  #place: Place
  #page: RankedPage | undefined
  #problem: string | undefined
  #changesSeen = 0
  #reads = 0

  /** `friend` is the player whose link opened it. It goes on to their replay, and lists their row. */
  constructor(host: Host, online: Online, place: Place, friend?: string) {
    super(host, 'Online board')
    this.#online = online
    this.#friend = friend
    this.#place = place
    void this.#read()
    if (friend) void this.#watch(friend)
  }

  override get summary(): string {
    const rows = this.#page?.entries.map(({ rank, name, score }) => `${rank}, ${name}, ${score}.`) ?? []
    return [`${TABS[this.#place.period]}.`, super.summary, 'Left and right change the board.', ...rows].join(
      ' ',
    )
  }

  override tick(frame: Frame): Route | undefined {
    if (this.#changesSeen !== this.#online.changes) void this.#read()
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
    const trouble = troubleLines(this.host.services)
    if (this.#problem) return trouble.length > 0 ? trouble : [{ text: this.#problem, tone: 'red' }]
    if (!this.#page) return [{ text: 'LOADING…', tone: 'dim' }]
    const { total } = this.#page
    const count = total === 0 ? 'NOBODY YET' : `${total} RANKED`
    return [{ text: period === 'day' ? `${dateOf(day)} · ${count}` : count, tone: 'dim' }, ...trouble]
  }

  protected items(): MenuItem[] {
    const rows = (this.#page?.entries ?? []).map(
      ({ player, name, score }): MenuItem => ({
        id: `row ${player}`,
        label: `Watch ${name}, ${score}`,
        activate: () => this.#watch(player),
      }),
    )
    if (this.#problem) rows.push({ id: 'again', label: 'TRY AGAIN', activate: () => this.#read() })
    else if (this.#friend) rows.push({ id: 'daily', label: "PLAY TODAY'S HEIST", route: { to: 'daily' } })
    else if (!this.#online.consent.agreed)
      rows.push({ id: 'join', label: 'JOIN THE BOARD', route: { to: 'join' } })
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

  #table(): Table {
    const entries = this.#page?.entries ?? []
    const rows = entries.flatMap(({ rank, player, name, score }, index): TableRow[] => [
      ...(index > 0 && rank > entries[index - 1].rank + 1
        ? [{ cells: ['', '…', '', ''], tone: 'dim' } as const]
        : []),
      {
        cells: [`${rank}`, name, `${score}`, '›'],
        item: `row ${player}`,
        ...(player === this.#friend && { tone: 'blue' }),
        ...(player === this.#online.player && { marked: true, tone: 'green' }),
      },
    ])
    const widest = (column: number): number => Math.max(1, ...rows.map(({ cells }) => cells[column].length))
    return { widths: [widest(0), 0, widest(2), 1], rows }
  }

  async #read(): Promise<void> {
    const read = ++this.#reads
    this.#changesSeen = this.#online.changes
    this.#problem = undefined
    const page = await this.#online.rows(this.#place, this.#friend).catch(problemOf)
    // The player may have turned to another board since.
    if (read !== this.#reads) return
    if (typeof page === 'string') this.#problem = page
    else this.#page = page
  }

  async #watch(player: string): Promise<void> {
    const recording = await this.#online.recordingOf({ ...this.#place, player }).catch(problemOf)
    if (typeof recording === 'object') this.host.go({ to: 'replay', recording }, this)
    else this.host.notify(recording ?? 'That run is no longer on the board.')
  }
}
