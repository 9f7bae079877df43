import {
  connect,
  type OnlineBoard,
  type OnlineResult,
  type RankedEntry,
  type RankedPage,
} from '@retro/highscores/client'
import {
  BOARD_NAMES,
  type BoardName,
  DAY_MS,
  dayOf,
  dayOfSeed,
  type Recording,
  toBoardEntry,
} from '@retro/rules'
import { CachedRecord } from '../storage/cached-record.js'
import type { Profile } from '../storage/profile.js'
import { BOARD_OF, type Place, type RowPlace } from './places.js'
import { reasonOf } from './reason-of.js'
import { isSoloHeist } from './solo-heist.js'

/** Longer than the server takes to give up on a run. */
const TIMEOUT_MS = 30_000
const REFRESH_MS = 60_000
const TOP_ROWS = 10
/** Fewer, as a friend's row can bring another gap to the list. */
const ROWS_WITH_FRIEND = 8
const NEIGHBOURS = 2

interface Consent {
  /** Null until the player has been asked. */
  agreed: boolean | null
  /** Empty until they have agreed once. */
  name: string
}

/** Where a run stands with the board that matters most to it. `withheld` is for want of consent. */
export type Report = OnlineResult | { status: 'withheld' | 'sending' }

interface Offered {
  recording: Recording
  reports: Partial<Record<BoardName, Report>>
}

const keyOf = ({ seed, inputs }: Recording): string => `${seed} ${inputs}`
/** A daily run is a heist too, so it goes to both. */
const boardsFor = ({ seed }: Recording): BoardName[] => (dayOfSeed(seed) ? ['daily', 'heist'] : ['heist'])

/** The game's side of the online boards. Until the player agrees, it makes only reads that say nothing of them. */
export class Online {
  /** The top of today's board, and this player's row, as last heard. */
  today: { day: number; best?: RankedEntry; own?: RankedEntry } | undefined
  /** Goes up when this player changes a board, so that a list can tell that it is out of date. */
  changes = 0
  readonly #consent: CachedRecord<Consent>
  readonly #offered = new Map<string, Offered>()
  #boards!: Record<BoardName, OnlineBoard<Recording>>
  #refreshedAt = Number.NEGATIVE_INFINITY

  private constructor(consent: CachedRecord<Consent>) {
    this.#consent = consent
  }

  /** Makes no request, unless runs that the player agreed to send are still waiting. */
  static async open(url: string, profile: Profile): Promise<Online> {
    const consent = await CachedRecord.open<Consent>(profile.records, 'online', { agreed: null, name: '' })
    const online = new Online(consent)
    const storage = profile.openStorage('deadbolt-online')
    const openBoard = (board: BoardName): Promise<OnlineBoard<Recording>> =>
      connect<Recording>({
        url,
        board,
        storage,
        timeout: TIMEOUT_MS,
        onRanked: ({ data, standings }) => data && online.#note(board, data, { status: 'ranked', standings }),
        onRefused: ({ data, reason }) => data && online.#note(board, data, { status: 'refused', reason }),
      })
    online.#boards = { daily: await openBoard('daily'), heist: await openBoard('heist') }
    // This hears of a change of mind in another tab too.
    consent.onChange = () => consent.value.agreed === false && online.#discard()
    return online
  }

  /** The public id that runs are recorded with. */
  get player(): string {
    return this.#boards.heist.player
  }

  get consent(): Consent {
    return this.#consent.value
  }

  get isWaiting(): boolean {
    return BOARD_NAMES.some((board) => this.#boards[board].pending > 0)
  }

  /** What became of the run that was last heard of. */
  get latest(): Report | undefined {
    return this.#last && this.reportOf(this.#last)
  }

  /** Nothing for a run that never goes online. */
  reportOf(recording: Recording): Report | undefined {
    const { daily, heist } = this.#offered.get(keyOf(recording))?.reports ?? {}
    // A run that is too late for its day still counts for the week.
    const report = daily?.status === 'refused' && heist?.status === 'ranked' ? heist : (daily ?? heist)
    return report && !this.consent.agreed && report.status !== 'ranked' ? { status: 'withheld' } : report
  }

  /** Whether this run is held back from a player who has never been asked. */
  mustAskAbout(recording: Recording | undefined): boolean {
    return this.consent.agreed === null && recording !== undefined && this.reportOf(recording) !== undefined
  }

  /** Sends a finished run if it can be ranked, or holds it back until the player agrees. */
  async offer(recording: Recording): Promise<void> {
    if (!isSoloHeist(recording)) return
    const { agreed, name } = this.consent
    const send = async (board: BoardName): Promise<Report> => {
      if (!agreed) return { status: 'withheld' }
      this.#note(board, recording, { status: 'sending' })
      // Whether it is in time is left to the server, as this device's clock may be wrong.
      const { recording: data } = toBoardEntry(recording, this.player)
      return this.#boards[board].submit({ name, score: data.scores[0], data })
    }
    const refuse = ({ message }: Error): Report => ({ status: 'refused', reason: message })
    await Promise.all(
      boardsFor(recording).map(async (board) =>
        this.#note(board, recording, await send(board).catch(refuse)),
      ),
    )
  }

  /**
   * Agrees to show this name, and sends `earlier` runs and those of this visit that were held back or refused.
   * Rejects if the server refuses the name. If it is away, a first name is checked later, with its runs, and a change of
   * name rejects.
   */
  async agree(name: string, earlier: Recording[] = []): Promise<void> {
    await Promise.all(BOARD_NAMES.map((board) => this.#boards[board].rename(name))).catch((error) => {
      if (reasonOf(error) || this.consent.agreed) throw error
    })
    const runs = [...earlier, ...[...this.#offered.values()].map(({ recording }) => recording)]
    const due = runs.filter((run) => ['withheld', 'refused', undefined].includes(this.reportOf(run)?.status))
    await this.#consent.change({ agreed: true, name })
    // A run may be in both lists.
    for (const run of new Map(due.map((run) => [keyOf(run), run])).values()) void this.offer(run)
  }

  /** Nothing more is sent, the runs that wait included. */
  async decline(): Promise<void> {
    const hadAgreed = this.consent.agreed
    const isStored = await this.#consent.change({ agreed: false })
    // Or the next visit would find the earlier yes.
    if (hadAgreed && !isStored) await this.#consent.forget()
  }

  /** Declines, and deletes this player from the boards. Rejects if the server is away. */
  async erase(): Promise<void> {
    await this.decline()
    await Promise.all(BOARD_NAMES.map((board) => this.#boards[board].remove()))
    await this.#consent.change({ name: '' })
    this.#offered.clear()
    this.#outdate()
  }

  /** Brings `today` up to date, unless that was just done. */
  refresh(): void {
    if (Math.abs(Date.now() - this.#refreshedAt) < REFRESH_MS) return
    this.#refreshedAt = Date.now()
    const day = dayOf(Date.now())
    this.rows({ period: 'day', day }).then(
      ({ entries }) => {
        this.today = { day, best: entries[0], own: entries.find(({ player }) => player === this.player) }
      },
      () => {},
    )
  }

  /** The top rows, those round this player, and that of a `friend`. Rejects if the server is away. */
  async rows({ period, day }: Place, friend?: string): Promise<RankedPage> {
    const board = this.#boards[BOARD_OF[period]]
    const when = { period, at: day * DAY_MS }
    const [top, ...wanted] = await Promise.all([
      board.top({ ...when, limit: TOP_ROWS }),
      this.consent.agreed ? board.around({ ...when, distance: NEIGHBOURS }) : undefined,
      friend ? board.among([friend], when) : undefined,
    ])
    // The top fills what room is left.
    const rows = [...wanted, top].flatMap((page) => page?.entries ?? [])
    const distinct = [...new Map(rows.map((row) => [row.player, row])).values()]
    const entries = distinct.slice(0, friend ? ROWS_WITH_FRIEND : TOP_ROWS).sort((a, b) => a.rank - b.rank)
    return { entries, total: top.total }
  }

  /** A row's recording, which has yet to be checked, or nothing if the row has gone. */
  async recordingOf({ period, day, player }: RowPlace): Promise<Recording | undefined> {
    return (await this.#boards[BOARD_OF[period]].get(player, { period, at: day * DAY_MS }))?.data
  }

  get #last(): Recording | undefined {
    return [...this.#offered.values()].at(-1)?.recording
  }

  #note(board: BoardName, recording: Recording, report: Report): void {
    if (report.status === 'ranked') this.#outdate()
    const key = keyOf(recording)
    this.#offered.set(key, { recording, reports: { ...this.#offered.get(key)?.reports, [board]: report } })
  }

  #outdate(): void {
    this.changes++
    this.#refreshedAt = Number.NEGATIVE_INFINITY
  }

  #discard(): void {
    for (const board of BOARD_NAMES) void this.#boards[board].discard()
  }
}
