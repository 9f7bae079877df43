import type { Standings } from '@retro/highscores/leaderboard'
import type { Log } from '../log.js'
import { nameOf, type Store } from '../store.js'
import { Allowance } from './allowance.js'
import type { Count } from './counter.js'
import type { Queued } from './fair-queue.js'
import type { Pace } from './pace.js'
import { busy, overLimit, SOON_MS } from './try-later.js'

const POINTS_AN_HOUR = 300
const HOUR_SECONDS = 3600
const STORED_BYTES_A_POINT = 1024
const BODY_BYTES_A_POINT = 16 * 1024
/** Paid by the address when a new player is ranked, since they can then go on when its points are spent. */
const NEWCOMER_POINTS = 100
/**
 * Even they stop once it has spent its points so many times over, or a patient caller could gather ids without bound.
 * An hour's newcomers can spend them four times, so they alone lock nobody out.
 */
const OVERDRAFT = 5
/** Kept in reserve, so that a player who is over their limit can still delete their scores. */
const REMOVAL_POINTS = 600

export interface Write {
  player: string
  address: string
  bodyBytes: number
  isRemoval: boolean
}

/** What a write has used so far. Whoever does the work adds to it. */
export interface Bill extends Queued {
  /** Call it after a wait, as earlier writes may have used up the caller's limits. Rejects if they have. */
  confirm(): Promise<unknown>
  /** What the time or the steps in `accept` cost. */
  verifyingPoints: number
  /** Of the `data` and `details` that was accepted. */
  dataBytes: number
  /** Whether the board stores them even if the score is no better. */
  keepsWorse: boolean
}

/**
 * What a player may write in an hour, and an address so many times that. A write is charged once it is answered, for what
 * it used. Until then it holds the most that it could store, so that many at once cannot slip past.
 */
export class WriteLimits {
  readonly #store: Store
  readonly #log: Log
  readonly #players: Allowance
  readonly #addresses: Allowance
  readonly #mostRows: number
  readonly #pace: Pace | undefined

  constructor(store: Store, playersPerAddress: number, log: Log, pace?: Pace) {
    const hourly = (name: string, players: number): Allowance =>
      new Allowance(POINTS_AN_HOUR * players, store.counter(name, HOUR_SECONDS))
    this.#store = store
    this.#log = log
    this.#pace = pace
    this.#players = hourly('player', 1)
    this.#addresses = hourly('address', playersPerAddress)
    this.#mostRows = Math.max(...store.boards.map(({ periods }) => periods.length))
  }

  /** Rejects with a `Refusal` if the write is over a limit, or the limits cannot be read. */
  async answer(write: Write, work: (bill: Bill) => Promise<Response>): Promise<Response> {
    const { player, address, bodyBytes, isRemoval } = write
    const isKnown = (await this.#orBusy(nameOf(this.#store.boards, player))) !== undefined
    const joining = isKnown ? 0 : NEWCOMER_POINTS
    const expected = pointsFor(bodyBytes, 0, bodyBytes * this.#mostRows)
    const own = this.#players.hold(player, expected)
    const shared = this.#addresses.hold(address, expected + joining)

    /** Resolves to the points that the player has used. */
    const check = async (ownAhead: number, sharedAhead: number): Promise<number> => {
      const [byPlayer, byAddress] = await this.#orBusy(
        Promise.all([this.#players.spent.get(player), this.#addresses.spent.get(address)]),
      )
      const used = byPlayer.count + ownAhead - (isRemoval ? REMOVAL_POINTS : 0)
      const refuse = (reason: string, points: number, { count, msLeft }: Count): never => {
        throw overLimit(reason, count >= points ? msLeft : SOON_MS)
      }
      if (used >= this.#players.points)
        refuse('You have sent too many runs this hour.', this.#players.points, byPlayer)
      const mayOverdraw = isKnown && used + expected <= this.#players.points
      const most = this.#addresses.points * (mayOverdraw ? OVERDRAFT + Number(isRemoval) : 1)
      if (byAddress.count + sharedAhead >= most)
        refuse('Too many runs have come from this address.', most, byAddress)
      return used
    }

    try {
      const used = await check(own.ahead, shared.ahead)
      await this.#pace?.(address, bodyBytes)
      const bill: Bill = {
        address,
        order: isKnown ? used : POINTS_AN_HOUR + used,
        confirm: () => check(0, 0),
        verifyingPoints: 0,
        dataBytes: 0,
        keepsWorse: false,
      }
      const reply = await work(bill)
      if (reply.status !== 503 && reply.status !== 429) await this.#charge(write, bill, reply, joining)
      return reply
    } finally {
      own.release()
      shared.release()
    }
  }

  async #charge(write: Write, bill: Bill, reply: Response, joining: number): Promise<void> {
    const { standings = {} } = (await reply.clone().json()) as { standings?: Standings }
    const rows = Object.values(standings).filter(({ improved }) => improved || bill.keepsWorse).length
    const points = pointsFor(write.bodyBytes, bill.verifyingPoints, bill.dataBytes * rows)
    await Promise.all([
      this.#players.spent.add(write.player, points),
      this.#addresses.spent.add(write.address, points + (rows > 0 ? joining : 0)),
      // The write itself is done, so its answer stands.
    ]).catch((err) => this.#log.error({ err }, 'failed'))
  }

  #orBusy<Result>(asked: Promise<Result>): Promise<Result> {
    return asked.catch((err) => {
      this.#log.error({ err }, 'failed')
      throw busy()
    })
  }
}

function pointsFor(bodyBytes: number, verifyingPoints: number, storedBytes: number): number {
  return Math.round(1 + bodyBytes / BODY_BYTES_A_POINT + verifyingPoints + storedBytes / STORED_BYTES_A_POINT)
}
