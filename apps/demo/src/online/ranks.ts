import type { FullEntry, OnlineBoard, RankedEntry, RankedPage } from '@retro/highscores/client'
import { type BoardName, DAY_MS, dailySeed, dayOf, type Recording, recordingIn } from '@retro/rules'
import type { Rival } from '../shell/rivalry.js'
import type { Membership } from './membership.js'
import { BOARD_OF, type Place, type RowPlace } from './places.js'
import { runKey } from './run-key.js'

const REFRESH_MS = 60_000
const PAGE_ROWS = 10
/** Fewer, as a friend's row can bring another gap to the list. */
const ROWS_WITH_FRIEND = 8
const NEIGHBOURS = 2

export type Boards = Record<BoardName, OnlineBoard<unknown>>

/** A row that holds a certain run of this player's. */
export interface OwnRow extends Place {
  rank: number
  total: number
}

const when = ({ period, day }: Place): { period: Place['period']; at: number } => ({
  period,
  at: day * DAY_MS,
})

/** Reads the boards. No read says who is asking until the player has joined, and each rejects if the server is away. */
export class Ranks {
  /** The top of today's board, and this player's row, as last heard. */
  today: { day: number; best?: RankedEntry; own?: RankedEntry } | undefined
  /** Goes up when this player changes a board, so that a list can tell that it is out of date. */
  changes = 0
  readonly #boards: Boards
  readonly #membership: Membership
  #refreshedAt = Number.NEGATIVE_INFINITY

  constructor(boards: Boards, membership: Membership) {
    this.#boards = boards
    this.#membership = membership
  }

  outdate(): void {
    this.changes++
    this.#refreshedAt = Number.NEGATIVE_INFINITY
  }

  /** Brings `today` up to date, unless that was just done. */
  refresh(): void {
    if (Math.abs(Date.now() - this.#refreshedAt) < REFRESH_MS) return
    this.#refreshedAt = Date.now()
    const day = dayOf(Date.now())
    this.rows({ period: 'day', day }).then(
      ({ entries }) => {
        const own = entries.find(({ player }) => player === this.#boards.daily.player)
        this.today = { day, best: entries[0], own }
      },
      () => {},
    )
  }

  /** The top rows, those round this player, and that of a `friend`. */
  async rows(place: Place, friend?: string): Promise<RankedPage> {
    const board = this.#boardOf(place)
    const [top, ...wanted] = await Promise.all([
      this.rowsAfter(place, 0),
      this.#membership.agreed ? board.around({ ...when(place), distance: NEIGHBOURS }) : undefined,
      friend ? board.among([friend], when(place)) : undefined,
    ])
    // The top fills what room is left.
    const rows = [...wanted, top].flatMap((page) => page?.entries ?? [])
    const distinct = [...new Map(rows.map((row) => [row.player, row])).values()]
    const entries = distinct.slice(0, friend ? ROWS_WITH_FRIEND : PAGE_ROWS).sort((a, b) => a.rank - b.rank)
    return { ...top, entries }
  }

  rowsAfter(place: Place, rank: number): Promise<RankedPage> {
    return this.#boardOf(place).top({ ...when(place), limit: PAGE_ROWS, offset: rank || undefined })
  }

  /** Null if the row has gone. Whether its recording earns its score has yet to be checked. */
  async row(place: RowPlace): Promise<FullEntry<Recording> | null> {
    const row = await this.#boardOf(place).get(place.player, when(place))
    return row && { ...row, data: recordingIn(row.data) }
  }

  /**
   * The run that is next to beat on a day's board, for a player whose best is `score`. Of one who has not joined
   * nothing is asked, as the choice of row would tell the server their score.
   */
  async justAbove(day: number, score: number): Promise<Rival | undefined> {
    if (!this.#membership.agreed) return undefined
    const place: Place = { period: 'day', day }
    const { entries } = await this.rows(place)
    const own = entries.find(({ player }) => player === this.#boards.daily.player)
    const above = entries.filter((row) => row.score >= score && row.rank < (own?.rank ?? Infinity)).at(-1)
    const row = above && (await this.row({ ...place, player: above.player }))
    return row?.data?.seed === dailySeed(day) ? { name: row.name, recording: row.data } : undefined
  }

  /** The first of these places where this player's row holds this very run. */
  async find(recording: Recording, places: readonly Place[]): Promise<OwnRow | undefined> {
    if (!this.#membership.agreed) return undefined
    for (const place of places) {
      const row = await this.row({ ...place, player: this.#boardOf(place).player })
      if (row?.data && runKey(row.data) === runKey(recording))
        return { ...place, rank: row.rank, total: (await this.rowsAfter(place, 0)).total }
    }
    return undefined
  }

  #boardOf({ period }: Place): OnlineBoard<unknown> {
    return this.#boards[BOARD_OF[period]]
  }
}
