import { connect, type OnlineBoard, type OnlineResult } from '@retro/highscores/client'
import {
  BOARD_NAMES,
  type BoardName,
  dayOfSeed,
  type Recording,
  recordingIn,
  toBoardEntry,
} from '@retro/rules'
import type { Rival } from '../shell/rivalry.js'
import type { BrowserStorage } from '../storage/browser-storage.js'
import { CachedRecord } from '../storage/cached-record.js'
import { type Consent, Membership } from './membership.js'
import { type Boards, Ranks } from './ranks.js'
import { reasonOf } from './reason-of.js'
import { runKey } from './run-key.js'
import { isSoloHeist } from './solo-heist.js'

/** Longer than the server takes to give up on a run. */
const TIMEOUT_MS = 30_000

/** Where a run stands with a board. `withheld` is for want of consent. A `stopped` one waited, and may have arrived. */
export type Report = OnlineResult | { status: 'withheld' | 'sending' | 'stopped' }

interface Run {
  recording: Recording
  reports: Partial<Record<BoardName, Report>>
}

/** A daily run is a heist too, so it goes to both. */
const boardsFor = ({ seed }: Recording): BoardName[] => (dayOfSeed(seed) ? ['daily', 'heist'] : ['heist'])
const isOnItsWay = (report?: Report): boolean =>
  ['sending', 'queued', 'unsaved'].includes(`${report?.status}`)

/** The game's side of the online boards. Only `offer` sends a run. */
export class Online {
  membership!: Membership
  ranks!: Ranks
  /** Whoever sent the last link that this visit opened. */
  linkSender: Rival | undefined
  /** Those that this visit has seen end, or has heard an answer about. */
  readonly #runs = new Map<string, Run>()
  #boards!: Boards

  /** Makes no request, unless something that the player asked for is still waiting. */
  static async open(url: string, browser: BrowserStorage): Promise<Online> {
    const unasked: Consent = { agreed: null, name: '', errand: null }
    const consent = await CachedRecord.open(browser.records, 'online', unasked)
    const online = new Online()
    const storage = browser.openStorage('deadbolt-online')
    const openBoard = (board: BoardName): Promise<OnlineBoard<unknown>> =>
      connect({
        url,
        board,
        storage,
        timeout: TIMEOUT_MS,
        onRanked: ({ data, standings }) => online.#hear(board, data, { status: 'ranked', standings }),
        onRefused: ({ data, reason }) => online.#hear(board, data, { status: 'refused', reason }),
      })
    online.#boards = { daily: await openBoard('daily'), heist: await openBoard('heist') }
    online.membership = new Membership(consent, Object.values(online.#boards))
    online.ranks = new Ranks(online.#boards, online.membership)
    // This hears of a change of mind in another tab too.
    consent.onChange = () => online.#followConsent()
    online.#followConsent()
    return online
  }

  /** The public id that runs are recorded with. */
  get player(): string {
    return this.#boards.heist.player
  }

  get isWaiting(): boolean {
    return BOARD_NAMES.some((board) => this.#boards[board].pending > 0)
  }

  /** The server's reason for making runs wait, if it gave one. */
  get delayReason(): string | undefined {
    return BOARD_NAMES.map((board) => reasonOf(this.#boards[board].problem)).find(Boolean)
  }

  /** The run that was last heard of. */
  get latest(): Recording | undefined {
    return [...this.#runs.values()].at(-1)?.recording
  }

  /** With the board that matters most to it. Nothing for a run that never goes online, or one of an earlier visit. */
  reportOf(recording: Recording | undefined): Report | undefined {
    const { daily, heist } = (recording && this.#runs.get(runKey(recording))?.reports) ?? {}
    // A run that is too late for its day still counts for the week.
    return daily?.status === 'refused' && heist?.status === 'ranked' ? heist : (daily ?? heist)
  }

  /** Whether this run is held back from a player who has never been asked. */
  mustAskAbout(recording: Recording | undefined): boolean {
    return this.membership.agreed === null && this.reportOf(recording) !== undefined
  }

  /**
   * Queues a run if sending is on, unless it is on its way or ranked already. Call it only where the screen says
   * what becomes of that run: as it ends, and when the player asks for it to go.
   */
  offer(recording: Recording): void {
    if (!isSoloHeist(recording)) return
    for (const board of boardsFor(recording)) {
      const report = this.#reportOn(board, recording)
      if (isOnItsWay(report) || report?.status === 'ranked') continue
      if (this.membership.agreed) void this.#queue(board, recording)
      else this.#note(board, recording, report ?? { status: 'withheld' })
    }
  }

  async #queue(board: BoardName, recording: Recording): Promise<void> {
    const sending: Report = { status: 'sending' }
    this.#note(board, recording, sending)
    try {
      // Whether it is in time is left to the server, as this device's clock may be wrong.
      const { recording: data } = toBoardEntry(recording, this.player)
      const result = await this.#boards[board].submit({
        name: this.membership.name,
        score: data.scores[0],
        data,
      })
      // Sending may have been stopped since.
      if (!isOnItsWay(result) || this.#reportOn(board, recording) === sending)
        this.#note(board, recording, result)
    } catch (error) {
      this.#note(board, recording, { status: 'refused', reason: (error as Error).message })
    }
  }

  #reportOn(board: BoardName, recording: Recording): Report | undefined {
    return this.#runs.get(runKey(recording))?.reports[board]
  }

  /** A run that an earlier visit queued may be of an earlier format. */
  #hear(board: BoardName, data: unknown, report: Report): void {
    const recording = recordingIn(data)
    if (recording) this.#note(board, recording, report)
  }

  #note(board: BoardName, recording: Recording, report: Report): void {
    // An earlier visit's run can be answered before `open` is done.
    if (report.status === 'ranked') this.ranks?.outdate()
    const key = runKey(recording)
    this.#runs.set(key, { recording, reports: { ...this.#runs.get(key)?.reports, [board]: report } })
  }

  #followConsent(): void {
    const { agreed, name } = this.membership
    this.ranks.outdate()
    if (agreed !== false) return
    for (const board of BOARD_NAMES) {
      void this.#boards[board].discard()
      for (const { reports } of this.#runs.values()) {
        // A player with no name has been removed, or was never there.
        if (reports[board] && !name) reports[board] = { status: 'withheld' }
        else if (isOnItsWay(reports[board])) reports[board] = { status: 'stopped' }
      }
    }
  }
}
