import { FairQueue, type Queued } from './fair-queue.js'
import { busy } from './try-later.js'

interface Waiting extends Queued {
  begin(): void
  refuse(error: Error): void
}

/** Lets so many pieces of work run at once. The rest wait in a fair queue, or are told that the board is busy. */
export class Turns {
  readonly #atOnce: number
  readonly #queue: FairQueue<Waiting>
  #running = 0

  constructor(atOnce: number, capacity: number) {
    this.#atOnce = atOnce
    this.#queue = new FairQueue(capacity)
  }

  get running(): number {
    return this.#running
  }

  get waiting(): number {
    return this.#queue.size
  }

  async take<Result>({ address, order }: Queued, work: () => Promise<Result>): Promise<Result> {
    if (this.#running < this.#atOnce) this.#running++
    else
      await new Promise<void>((begin, refuse) =>
        this.#queue.add({ address, order, begin, refuse })?.refuse(busy()),
      )
    try {
      return await work()
    } finally {
      const next = this.#queue.take()
      if (next) next.begin()
      else this.#running--
    }
  }
}
