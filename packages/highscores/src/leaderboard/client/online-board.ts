import { checkObject, deepFreeze, Listeners } from '@retro/core'
import { checkName } from '../../common/check.js'
import { now } from '../../common/clock.js'
import { checkFields } from '../score-fields.js'
import type { AroundOptions, FullEntry, PeriodOptions, RankedPage, Standings, TopOptions } from '../types.js'
import { ageOf, type Discarded, Outbox, type QueuedScore, type Waiting } from './outbox.js'
import type { Records } from './records.js'
import type { Remote } from './remote.js'
import { type Answer, Sender } from './sender.js'
import type { ConnectOptions, OnlineError, OnlineResult, OnlineScore } from './types.js'

/** One board on a server, as one player sees it. A read rejects if the server is away or answers with an error. */
export interface OnlineBoard<Data = unknown, Details = unknown> {
  /** This player's public id. */
  readonly player: string
  /** How many scores the server has not answered yet. */
  readonly pending: number
  /** Why the last try to send them failed. Undefined once none waits. */
  readonly problem: OnlineError | undefined
  /** Writes the score to storage, and then sends it. It rejects only for a bad argument, or after `close`. */
  submit(score: OnlineScore<Data, Details>): Promise<OnlineResult>
  /** The best rows, or with `offset`, a later page. */
  top(options?: TopOptions): Promise<RankedPage<Details>>
  /** This player's row and its neighbours. There are no entries if they have no score. */
  around(options?: AroundOptions): Promise<RankedPage<Details>>
  /** The rows of up to 1,000 players, best first and with their ranks on the whole board. */
  among(players: readonly string[], options?: PeriodOptions): Promise<RankedPage<Details>>
  /** A player's row, or null. Another player's has its `data` only if the server has `shareData`. */
  get(player: string, options?: PeriodOptions): Promise<FullEntry<Data, Details> | null>
  /** Changes this player's name, on the board and on the scores that wait. It is not queued. */
  rename(name: string): Promise<void>
  /** Deletes this player's rows and the scores that wait, if the server has `allowRemove`. It is not queued. */
  remove(): Promise<void>
  /** Deletes the scores that wait, so that no tab sends them. One that is already on its way may still count. */
  discard(): Promise<void>
  /**
   * Tries now to send the scores that wait, as `connect` and `submit` also do. Read `pending` afterwards to see if any
   * are left.
   */
  flush(): Promise<void>
  /** Calls `listener` when `pending` or `problem` changes. Returns a function that stops it. */
  subscribe(listener: () => void): () => void
  /** Stops sending. Queued scores stay in storage, for the next `connect`. */
  close(): void
}

export interface Identity {
  player: string
  secret: string | undefined
  /** Tries again to store a secret that could not be stored at first. Never rejects. */
  save(): Promise<void>
}

type Callbacks<Data, Details> = Pick<ConnectOptions<Data, Details>, 'onRanked' | 'onRefused'>

/** An error from the game's callback is reported as uncaught, and does not stop the queue. */
const tell = (callback: () => void): void => queueMicrotask(callback)

/** The server checks what is in them. */
const checkOptions = (options: PeriodOptions): PeriodOptions => checkObject('options', options)

/** Leaves out what the queue has added. */
const scoreOf = <Data, Details>({
  name,
  score,
  tieBreak,
  details,
  data,
}: OnlineScore<Data, Details>): OnlineScore<Data, Details> => ({ name, score, tieBreak, details, data })

export class Client<Data, Details> implements OnlineBoard<Data, Details> {
  readonly player: string
  readonly #identity: Identity
  readonly #remote: Remote
  readonly #callbacks: Callbacks<Data, Details>
  readonly #outbox: Outbox<OnlineScore<Data, Details>>
  readonly #sender: Sender<OnlineScore<Data, Details>>
  readonly #listeners = new Listeners()
  /** The `submit` calls that have not resolved yet, by their score's id. */
  readonly #callers = new Map<string, (answer: Answer) => void>()
  readonly #onOnline = (): unknown => this.flush()
  #problem: OnlineError | undefined

  constructor(
    identity: Identity,
    remote: Remote,
    queue: Records<QueuedScore<OnlineScore<Data, Details>>>,
    discarded: Records<Discarded>,
    callbacks: Callbacks<Data, Details>,
  ) {
    this.player = identity.player
    this.#identity = identity
    this.#remote = remote
    this.#callbacks = callbacks
    this.#outbox = new Outbox(queue, discarded, {
      onChange: () => {
        if (this.pending === 0) this.#problem = undefined
        this.#notify()
      },
      onDiscardedElsewhere: (entry) =>
        this.#deliver(entry, { status: 'refused', reason: 'this score was removed in another tab' }),
    })
    this.#sender = new Sender({
      outbox: this.#outbox,
      post: (entry) => this.#post(entry),
      onAnswer: (entry, answer) => this.#deliver(entry, answer),
      onPass: (problem) => this.#setProblem(this.pending > 0 ? problem : undefined),
    })
  }

  /** Reads the queue, and starts on it without waiting for the server. */
  async start(): Promise<this> {
    await this.#outbox.load()
    globalThis.addEventListener?.('online', this.#onOnline)
    if (this.pending > 0) this.flush()
    return this
  }

  /** Keeps Vue from wrapping it in a proxy, through which private fields cannot be read. */
  get [Symbol.toStringTag](): string {
    return 'OnlineBoard'
  }

  get pending(): number {
    return this.#outbox.size
  }

  get problem(): OnlineError | undefined {
    return this.#problem
  }

  async submit(entry: OnlineScore<Data, Details>): Promise<OnlineResult> {
    if (this.#sender.isClosed) throw new Error('this board is closed: connect again to submit')
    // A copy, safe from later changes by the caller.
    const checked = deepFreeze(JSON.parse(JSON.stringify(checkFields(checkObject('entry', entry)))))
    const waiting = this.#outbox.add(checked, this.#identity.secret)
    const answered = new Promise<Answer>((resolve) => this.#callers.set(waiting.id, resolve))
    await Promise.all([this.#outbox.save(waiting), this.#identity.save()])
    await Promise.race([answered, this.flush()])
    // Its caller is still listed only if no answer has come.
    if (!this.#callers.delete(waiting.id)) return answered
    return { status: waiting.isSaved ? 'queued' : 'unsaved' }
  }

  async top(options: TopOptions = {}): Promise<RankedPage<Details>> {
    return this.#remote.call<RankedPage<Details>>('GET top', checkOptions(options), 'entries')
  }

  async around(options: AroundOptions = {}): Promise<RankedPage<Details>> {
    return this.#remote.call<RankedPage<Details>>(
      'GET around',
      { ...checkOptions(options), player: this.player },
      'entries',
    )
  }

  async among(players: readonly string[], options: PeriodOptions = {}): Promise<RankedPage<Details>> {
    return this.#remote.call<RankedPage<Details>>(
      'POST among',
      { ...checkOptions(options), players },
      'entries',
    )
  }

  async get(player: string, options: PeriodOptions = {}): Promise<FullEntry<Data, Details> | null> {
    type Reply = { entry: FullEntry<Data, Details> | null }
    const secret = player === this.player ? this.#identity.secret : undefined
    return (await this.#remote.call<Reply>('GET get', { ...checkOptions(options), player }, 'entry', secret))
      .entry
  }

  async rename(name: string): Promise<void> {
    const fields = { name: checkName('name', name), player: this.player }
    await this.#inTurn(async (earlier) => {
      await this.#remote
        .call<{ name: string }>('POST rename', fields, 'name', this.#identity.secret)
        .catch((error: OnlineError) => {
          // The server has no score to judge the name with, but these will bring it.
          if (error.code !== 'no-score' || earlier().length === 0) throw error
        })
      for (const entry of earlier()) {
        entry.fields = { ...entry.fields, name: fields.name }
        await this.#outbox.save(entry)
      }
    })
  }

  async remove(): Promise<void> {
    const { player } = this
    await this.#inTurn(async (earlier) => {
      await this.#remote.call<{ player: string }>('POST remove', { player }, 'player', this.#identity.secret)
      await this.#outbox.discard(earlier())
    })
  }

  async discard(): Promise<void> {
    await this.#outbox.load()
    await this.#outbox.discard(this.#outbox.waiting)
  }

  flush(): Promise<void> {
    return this.#sender.flush()
  }

  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener)

  close(): void {
    this.#sender.close()
    this.#listeners.clear()
    globalThis.removeEventListener?.('online', this.#onOnline)
  }

  /** Runs `work` while no score is on its way. It can ask which of the scores made before this call still wait. */
  #inTurn(work: (earlier: () => Waiting<OnlineScore<Data, Details>>[]) => Promise<void>): Promise<void> {
    const called = now()
    const own = new Set(this.#outbox.waiting)
    const isEarlier = (entry: Waiting<OnlineScore<Data, Details>>): boolean =>
      own.has(entry) || entry.fields.sequence < called
    return this.#sender.inTurn(async () => {
      await this.#outbox.load()
      await work(() => this.#outbox.waiting.filter(isEarlier))
    })
  }

  #notify(): void {
    tell(() => this.#listeners.notify())
  }

  #setProblem(problem: OnlineError | undefined): void {
    const isSame = problem?.message === this.#problem?.message && problem?.status === this.#problem?.status
    if (isSame) return
    this.#problem = problem
    this.#notify()
  }

  async #post(entry: Waiting<OnlineScore<Data, Details>>): Promise<Standings> {
    const { secret, firstKey: id = entry.id } = entry.fields
    const fields = {
      id,
      ...scoreOf(entry.fields),
      player: secret ? undefined : this.player,
      get age() {
        return ageOf(entry.fields)
      },
    }
    return (await this.#remote.call<{ standings: Standings }>('POST submit', fields, 'standings', secret))
      .standings
  }

  #deliver({ id, fields }: Waiting<OnlineScore<Data, Details>>, answer: Answer): void {
    const caller = this.#callers.get(id)
    this.#callers.delete(id)
    const { onRanked, onRefused } = this.#callbacks
    if (caller) caller(answer)
    else if (answer.status === 'ranked')
      tell(() => onRanked?.({ ...scoreOf(fields), standings: answer.standings }))
    else tell(() => onRefused?.({ ...scoreOf(fields), reason: answer.reason }))
  }
}
