import type { Counter } from '../limits/counter.js'
import { busy, overLimit } from '../limits/try-later.js'
import { log } from './log.js'

/** With 40 players to an address, this is a tenth of the 100,000 that the free plan may write in a day. */
const ROWS_A_PLAYER = 250
/** Reading can go on for this much more, so that one caller's writes do not hide the board from all who share the address. */
const READING_RESERVE = 0.2
/** The plan allows so many times as many to be read. */
const READS_A_ROW = 50
/** To note a cost is to write a row, so one below this is noted as this much, with a chance in proportion. */
const LEAST_NOTED = 20

export interface RowMeter {
  readonly rowsRead: number
  readonly rowsWritten: number
}

/** The rows that an address may use in one of Cloudflare's days. Give it one request at a time. */
export class RowBudget {
  readonly #spent: Counter
  readonly #meters: RowMeter[]
  readonly #rows: number

  constructor(spent: Counter, meters: RowMeter[], playersPerAddress: number) {
    this.#spent = spent
    this.#meters = meters
    this.#rows = ROWS_A_PLAYER * playersPerAddress
  }

  async spend<Result>(address: string, isWrite: boolean, work: () => Promise<Result>): Promise<Result> {
    const before = this.#used()
    const { count, msLeft } = await this.#spent.get(address).catch((err) => {
      log.error({ err }, 'failed')
      throw busy()
    })
    if (count >= this.#rows * (isWrite ? 1 : 1 + READING_RESERVE))
      throw overLimit('Too many requests have come from this address today.', msLeft)
    try {
      return await work()
    } finally {
      const cost = this.#used() - before
      // And one for the note itself. The work is done, so its answer stands if the note fails.
      if (cost > Math.random() * LEAST_NOTED)
        await this.#spent
          .add(address, Math.ceil(Math.max(cost, LEAST_NOTED)) + 1)
          .catch((err) => log.error({ err }, 'failed'))
    }
  }

  #used(): number {
    return this.#meters.reduce(
      (sum, { rowsRead, rowsWritten }) => sum + rowsWritten + rowsRead / READS_A_ROW,
      0,
    )
  }
}
