import { dayOfSeed, type Recording } from '@retro/rules'
import type { Report } from '../../platform/online/online.js'
import { type Place, replayLink } from '../../platform/online/places.js'
import type { DrawContext } from '../../view/draw-context.js'
import type { Line, Sheet } from '../../view/sheet/sheet.js'
import { drawTriumph } from '../../view/stages/backdrops.js'
import type { MenuItem } from '../parts/menu.js'
import { BACK, MenuScreen } from '../parts/menu-screen.js'
import type { Host } from '../shell/screen.js'
import { dateOf } from './dates.js'
import { reportLine } from './status.js'

/** A run as a few lines of text to send to a friend. */
export class ResultScreen extends MenuScreen {
  readonly name = 'result'
  readonly #recording: Recording
  readonly #today: number
  #isCopied: boolean | undefined

  constructor(host: Host, recording: Recording) {
    super(host, 'Share')
    this.#recording = recording
    this.#today = host.services.daily.day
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
    const report = this.#report
    const [title] = this.#text.split('\n')
    const { scores, wave } = this.#recording
    const copied = this.#isCopied ? 'Copied, with a link.' : 'Copy it from this box.'
    return [
      { text: title.replace('Deadbolt ', '').toUpperCase(), tone: 'dim' },
      { text: `${scores[0]}`, big: true },
      { text: `FLOOR ${wave}` },
      ...(report ? [reportLine(report, this.#recording.seed)] : []),
      ...(this.#isCopied === undefined ? [] : [{ text: copied, tone: 'green' } as const]),
    ]
  }

  protected items(): MenuItem[] {
    const { online, files } = this.host.services
    const report = this.#report
    const copy = async (): Promise<void> => {
      this.#isCopied = await files.copy(this.#text)
    }
    const items: MenuItem[] = [{ id: 'copy', label: 'COPY THE RESULT', activate: copy }]
    if (report?.status === 'withheld')
      items.push({ id: 'join', label: 'PUT IT ONLINE', route: { to: 'join' } })
    if (report?.status === 'refused' && /\bname\b/.test(report.reason))
      items.push({ id: 'name', label: 'TRY ANOTHER NAME', route: { to: 'online-name' } })
    if (online) items.push({ id: 'board', label: 'ONLINE BOARD', route: { to: 'board', place: this.#place } })
    return [...items, BACK]
  }

  get #report(): Report | undefined {
    return this.host.services.online?.reportOf(this.#recording)
  }

  get #place(): Place {
    const report = this.#report
    const day = dayOfSeed(this.#recording.seed)
    // A seed can be typed into the address, so its day may be one that never comes.
    const isDaily = day && (report?.status === 'ranked' ? report.standings.day : day <= this.#today)
    return isDaily ? { period: 'day', day } : { period: 'week', day: this.#today }
  }

  get #text(): string {
    const { address, online } = this.host.services
    const { scores, wave } = this.#recording
    const { period, day } = this.#place
    const lines = [
      period === 'day' ? `Deadbolt daily ${dateOf(day)}` : 'Deadbolt Heist',
      `${scores[0].toLocaleString('en')} points, floor ${wave}`,
    ]
    const report = this.#report
    const standing = report?.status === 'ranked' ? report.standings[period] : undefined
    // A row holds only its player's best run, so a lesser one has no rank and no replay.
    if (!online || !standing?.improved) return [...lines, `Beat it: ${address}`].join('\n')
    const link = replayLink(address, { period, day, player: online.player })
    return [
      ...lines,
      `#${standing.rank} of ${standing.total}${period === 'week' ? ' this week' : ''}`,
      `Watch it: ${link}`,
    ].join('\n')
  }
}
