import { dayOfSeed, type Recording } from '@retro/rules'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import { drawTriumph } from '../render/backdrops.js'
import type { DrawContext } from '../render/draw-context.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Line, Sheet } from '../shell/sheet.js'
import type { Files } from '../storage/files.js'
import { heistName } from './dates.js'
import type { Online, Report } from './online.js'
import { type Place, replayLink } from './places.js'
import type { OwnRow } from './ranks.js'
import { type Rankings, reportLine, streakText } from './status.js'

export interface ResultNeeds extends Rankings {
  files: Files
  /** The game's own, for links. */
  address: string
}

const SPANS: Record<Place['period'], string> = { day: '', week: ' this week', all: ' of all time' }

const rankText = ({ rank, total, period }: OwnRow): string => `#${rank} of ${total}${SPANS[period]}`

/** A run as a few lines of text to send to a friend. */
export class ResultScreen extends MenuScreen {
  readonly name = 'result'
  readonly #needs: ResultNeeds
  readonly #recording: Recording
  readonly #today: number
  /** Where the board holds a run that this visit has not seen ranked. */
  #found: OwnRow | undefined
  #isLooking = false
  #isCopied: boolean | undefined

  constructor(host: Host, needs: ResultNeeds, recording: Recording, place?: Place) {
    super(host, 'Share')
    this.#needs = needs
    this.#recording = recording
    this.#today = needs.daily.day
    if (!this.#report || this.#report.status === 'stopped') void this.#look(place)
  }

  override sheet(): Sheet {
    const copyable = this.#isCopied === false ? this.#text : undefined
    const [title, score, ...lines] = this.lines()
    return { ...super.sheet(), scene: [score], lines: [title, ...lines], copyable }
  }

  draw(context: DrawContext): void {
    drawTriumph(context, 0)
  }

  protected override lines(): Line[] {
    const [title] = this.#text.split('\n')
    const { scores, wave } = this.#recording
    const copied = this.#isCopied ? 'Copied, with a link.' : 'Copy it from this box.'
    return [
      { text: title.replace('Deadbolt ', '').toUpperCase(), tone: 'dim' },
      { text: `${scores[0]}`, big: true },
      { text: [`floor ${wave}`, this.#streak].filter(Boolean).join(' · ').toUpperCase() },
      ...this.#status,
      ...(this.#isCopied === undefined ? [] : [{ text: copied, tone: 'green' } as const]),
    ]
  }

  protected items(): MenuItem[] {
    const { online, files } = this.#needs
    const report = this.#report
    const copy = async (): Promise<void> => {
      this.#isCopied = await files.copy(this.#text)
    }
    const items: MenuItem[] = [{ id: 'copy', label: 'COPY THE RESULT', activate: copy }]
    // A frame may have a share sheet that it is not allowed to open.
    const share = async (): Promise<unknown> => (await files.share?.(this.#text)) || copy()
    if (files.share) items.unshift({ id: 'sheet', label: 'SEND TO A FRIEND', activate: share })
    if (online && report) items.push(...this.#sendItems(online, report))
    if (online) items.push({ id: 'board', label: 'ONLINE BOARD', route: { to: 'board', place: this.#place } })
    return [...items, BACK]
  }

  #sendItems(online: Online, report: Report): MenuItem[] {
    const recording = this.#recording
    const hasBadName = report.status === 'refused' && /\bname\b/.test(report.reason)
    if (!hasBadName && report.status !== 'withheld' && report.status !== 'stopped') return []
    const send = { id: 'send', label: hasBadName ? 'TRY ANOTHER NAME' : 'PUT IT ONLINE' }
    if (!online.membership.agreed) return [{ ...send, route: { to: 'join', recording } }]
    if (hasBadName) return [{ ...send, route: { to: 'online-name', recording } }]
    return [{ ...send, activate: () => online.offer(recording) }]
  }

  async #look(place: Place | undefined): Promise<void> {
    const day = this.#today
    const places: Place[] = place ? [place] : [this.#place, { period: 'all', day }]
    this.#isLooking = true
    this.#found = await this.#needs.online?.ranks.find(this.#recording, places).catch(() => undefined)
    this.#isLooking = false
  }

  get #status(): Line[] {
    const { online } = this.#needs
    const report = this.#report
    if (online && report) return [reportLine(online, report, this.#recording.seed)]
    if (this.#found) return [{ text: `ONLINE ${rankText(this.#found).toUpperCase()}`, tone: 'blue' }]
    return this.#isLooking ? [{ text: 'FINDING ITS RANK…', tone: 'dim' }] : []
  }

  get #report(): Report | undefined {
    return this.#found ? undefined : this.#needs.online?.reportOf(this.#recording)
  }

  get #place(): Place {
    if (this.#found) return this.#found
    const report = this.#report
    const day = dayOfSeed(this.#recording.seed)
    // A seed can be typed into the address, so its day may be one that never comes.
    const isDaily = day && (report?.status === 'ranked' ? report.standings.day : day <= this.#today)
    return isDaily ? { period: 'day', day } : { period: 'week', day: this.#today }
  }

  /** A row holds only its player's best run, so a lesser one has no rank and no replay. */
  get #row(): OwnRow | undefined {
    const [report, place] = [this.#report, this.#place]
    const standing = report?.status === 'ranked' ? report.standings[place.period] : undefined
    return standing?.improved ? { ...place, ...standing } : this.#found
  }

  get #streak(): string | undefined {
    return this.#place.period === 'day' ? streakText(this.#needs.daily) : undefined
  }

  get #text(): string {
    const { address, online } = this.#needs
    const { scores, wave } = this.#recording
    const { period, day } = this.#place
    const lines = [
      `Deadbolt ${heistName(period === 'day' ? day : undefined)}`,
      `${scores[0].toLocaleString('en')} points, floor ${wave}`,
      ...(this.#streak ? [this.#streak] : []),
    ]
    const row = this.#row
    if (!online || !row) return [...lines, `Beat it: ${address}`].join('\n')
    const link = replayLink(address, { period, day, player: online.player })
    return [...lines, rankText(row), `Race it: ${link}`].join('\n')
  }
}
