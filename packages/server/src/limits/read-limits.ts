import { memoryCounter } from './counter.js'
import { Lines } from './lines.js'
import { busy, overLimit, SOON_MS } from './try-later.js'

const REQUESTS_A_MINUTE = 120
/** A short window, so that no address can save up enough to keep the server busy for long. */
const ROWS = { most: 250, seconds: 5 }
const REPLY_BYTES_A_ROW = 100
/** A long body is a list of ids, and to rank one takes as long as to list ten rows. */
const BODY_BYTES_A_ROW = 4
const PLAYERS_A_LINE = 40

/** What an address may read. It is counted in each process, or every read would cost a write to the database. */
export class ReadLimits {
  readonly #requests = memoryCounter(60)
  readonly #rows = memoryCounter(ROWS.seconds)
  readonly #players: number
  readonly #lines = new Lines()
  readonly #linesPerAddress: number
  #reads = 0

  constructor(playersPerAddress: number) {
    this.#players = playersPerAddress
    this.#linesPerAddress = Math.ceil(playersPerAddress / PLAYERS_A_LINE)
  }

  async #check(address: string): Promise<void> {
    for (const [counter, most] of [
      [this.#requests, REQUESTS_A_MINUTE],
      [this.#rows, ROWS.most],
    ] as const) {
      const { count, msLeft } = await counter.get(address)
      if (count >= most * this.#players)
        throw overLimit('Too many requests have come from this address.', msLeft)
    }
  }

  /** Reads take turns, so that each is charged before the next begins, and other addresses get in between. */
  answer(address: string, bodyBytes: number, read: () => Promise<Response>): Promise<Response> {
    const deadline = performance.now() + SOON_MS
    return this.#lines.join(`${address} ${this.#reads++ % this.#linesPerAddress}`, async () => {
      await this.#check(address)
      if (performance.now() > deadline) throw busy()
      const reply = await read()
      if (reply.status === 503) return reply
      const replyBytes = Number(reply.headers.get('content-length'))
      await this.#requests.add(address, 1)
      await this.#rows.add(address, Math.ceil(bodyBytes / BODY_BYTES_A_ROW + replyBytes / REPLY_BYTES_A_ROW))
      return reply
    })
  }
}
