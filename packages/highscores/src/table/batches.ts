import { letProcessExit } from '../common/let-process-exit.js'

const FIRST_RETRY_MS = 1000
const LONGEST_RETRY_MS = 30_000

interface BatchesOptions {
  run(): Promise<void>
  /** Asked after each batch. While it is true, another follows by itself, each after a longer wait. */
  hasWorkLeft(): boolean
  /** Gets the errors of batches that no caller is waiting for. */
  onError(error: unknown): void
}

/** Decides when a table goes to its store: one batch at a time. */
export class Batches {
  readonly #options: BatchesOptions
  /** The batch that has been asked for, until it begins. */
  #next: Promise<void> | undefined
  #last = Promise.resolve()
  #retryTimer: ReturnType<typeof setTimeout> | undefined
  #retryDelay = FIRST_RETRY_MS
  #retries = true

  constructor(options: BatchesOptions) {
    this.#options = options
  }

  /** Settles when a batch that began after this call has ended. Calls made during one batch share the next. */
  request(): Promise<void> {
    const run = (): Promise<void> => this.#run()
    this.#next ??= this.#last.then(run, run)
    this.#last = this.#next
    return this.#next
  }

  /** Asks for a batch that no caller waits for. */
  requestInBackground(): void {
    this.request().catch(this.#options.onError)
  }

  stopRetrying(): void {
    this.#retries = false
    clearTimeout(this.#retryTimer)
  }

  async #run(): Promise<void> {
    this.#next = undefined
    clearTimeout(this.#retryTimer)
    try {
      await this.#options.run()
    } finally {
      if (!this.#options.hasWorkLeft()) this.#retryDelay = FIRST_RETRY_MS
      else if (this.#retries && !this.#next) this.#retryLater()
    }
  }

  #retryLater(): void {
    this.#retryTimer = setTimeout(() => this.requestInBackground(), this.#retryDelay)
    this.#retryDelay = Math.min(2 * this.#retryDelay, LONGEST_RETRY_MS)
    letProcessExit(this.#retryTimer)
  }
}
