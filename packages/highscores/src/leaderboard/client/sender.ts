import { FINAL_CODES, SERVER_BEHIND } from '../protocol.js'
import type { Standings } from '../types.js'
import { asOnlineError } from './errors.js'
import { ageOf, type Outbox, type Waiting } from './outbox.js'
import type { OnlineError, OnlineResult, OnlineScore } from './types.js'

const FIRST_DELAY = 1000
const MAX_DELAY = 30_000
const MAX_RETRY_AFTER = 3_600_000
/** After this many errors that may be a score's own, the scores behind it are sent past it. */
const PATIENCE = 3

export type Answer = Exclude<OnlineResult, { status: 'queued' | 'unsaved' }>

export interface SenderParts<Score extends OnlineScore> {
  outbox: Outbox<Score>
  post(entry: Waiting<Score>): Promise<Standings>
  onAnswer(entry: Waiting<Score>, answer: Answer): void
  /** Hears at the end of each pass why it failed, or that it did not. */
  onPass(problem: OnlineError | undefined): void
}

/** Only the handler's own word counts. A 404 from a proxy, or from a host in mid-deploy, loses no score. */
function isRefusal({ status, code }: OnlineError, age: number): boolean {
  if (code === 'unknown-board') return age > SERVER_BEHIND.maxAge
  const isForNow = status >= 500 || [401, 408, 429].includes(status)
  return !isForNow && FINAL_CODES.some((final) => final === code)
}

const isServerBehind = ({ status, code }: OnlineError): boolean =>
  code === 'unknown-board' || (code === 'refused' && status === SERVER_BEHIND.status)

/** In seconds. */
const waitAfter = (error: OnlineError): number =>
  error.retryAfter || (isServerBehind(error) ? SERVER_BEHIND.retryAfter : 0)

/** Sends an outbox's scores one at a time and in order, and tries again until each has an answer. */
export class Sender<Score extends OnlineScore> {
  readonly #parts: SenderParts<Score>
  readonly #errorCounts = new WeakMap<Waiting<Score>, number>()
  /** What the server said that it lacked, for each score that waits for it to catch up. */
  readonly #lacked = new WeakMap<Waiting<Score>, string>()
  #last: Promise<unknown> = Promise.resolve()
  #nextPass: Promise<void> | undefined
  #timer: ReturnType<typeof setTimeout> | undefined
  #delay = FIRST_DELAY
  #isClosed = false

  constructor(parts: SenderParts<Score>) {
    this.#parts = parts
  }

  get isClosed(): boolean {
    return this.#isClosed
  }

  /** Runs `work` while no score is on its way. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(work)
    this.#last = result.catch(() => {})
    return result
  }

  /** Resolves after a pass that began after this call. Calls that wait for one share it. */
  flush(): Promise<void> {
    this.#nextPass ??= this.inTurn(() => {
      this.#nextPass = undefined
      return this.#pass()
    })
    return this.#nextPass
  }

  close(): void {
    this.#isClosed = true
    clearTimeout(this.#timer)
  }

  async #pass(): Promise<void> {
    const { outbox } = this.#parts
    clearTimeout(this.#timer)
    await outbox.load()
    const entries = outbox.waiting
    await Promise.all(entries.map((entry) => entry.isSaved || outbox.save(entry)))

    let failure: OnlineError | undefined
    const stillLacked = new Set<string | undefined>()
    for (const entry of entries) {
      if (this.#isClosed) return
      // It may have been discarded while the one before it was on its way.
      if (!outbox.has(entry)) continue
      // The oldest score asks for all that wait for the same thing.
      if (stillLacked.has(this.#lacked.get(entry))) continue
      const error = await this.#send(entry)
      failure = error ?? failure
      if (!error) continue
      if (isServerBehind(error)) {
        this.#lacked.set(entry, error.message)
        stillLacked.add(error.message)
      } else if (this.#holdsUpOthers(entry, error)) break
    }
    this.#parts.onPass(failure)
    if (failure) this.#retryLater(waitAfter(failure))
    else this.#delay = FIRST_DELAY
  }

  /** Gives the error if the score must be sent again. */
  async #send(entry: Waiting<Score>): Promise<OnlineError | undefined> {
    let answer: Answer
    try {
      answer = { status: 'ranked', standings: await this.#parts.post(entry) }
    } catch (thrown) {
      const error = asOnlineError(thrown)
      if (!isRefusal(error, ageOf(entry.fields))) return error
      answer = { status: 'refused', reason: error.message }
    }
    // The server is back, so the scores behind this one have not earned a long wait.
    this.#delay = FIRST_DELAY
    await this.#parts.outbox.remove(entry.id)
    this.#parts.onAnswer(entry, answer)
    return undefined
  }

  #holdsUpOthers(entry: Waiting<Score>, { status }: OnlineError): boolean {
    if (status !== 500 && status !== 413) return true
    const count = (this.#errorCounts.get(entry) ?? 0) + 1
    this.#errorCounts.set(entry, count)
    return count < PATIENCE
  }

  #retryLater(retryAfter: number): void {
    if (this.#isClosed) return
    // At random, so that a server which comes back is not met by all its players at once.
    const delay = Math.min(retryAfter * 1000, MAX_RETRY_AFTER) + this.#delay * (0.5 + Math.random() / 2)
    this.#timer = setTimeout(() => this.flush(), delay)
    this.#delay = Math.min(this.#delay * 2, MAX_DELAY)
  }
}
