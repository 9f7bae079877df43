import { Refusal } from '@retro/highscores/server'
import type { Settings } from '../settings.js'
import { busy } from '../try-later.js'
import { FairQueue, type Queued } from './fair-queue.js'
import { Thread } from './thread.js'
import { WorkClock } from './work-clock.js'

const WATCH_EVERY_MS = 50
/** How long past the time limit a job may take on a machine that gives it no time, before it must be sent again. */
const PATIENCE_MS = 60_000

/** Whose job it is. */
export interface Caller extends Queued {
  /** Asked when the job's turn comes, as earlier ones may have used up the caller's limits. Rejects to drop it. */
  confirm(): Promise<unknown>
  /** The processor time that the job took is added to this. */
  verifyingMs: number
}

/** What a worker answers. */
export type Verdict<Result> = { result: Result } | { reason: string }

interface Waiting extends Queued {
  begin(): void
  refuse(error: Refusal): void
}

/** Runs jobs in worker threads, so that requests never wait for one. A thread starts when it is first needed. */
export class Verifier<Result> {
  readonly #code: string
  readonly #workers: number
  readonly #timeLimit: number
  readonly #queue: FairQueue<Waiting>
  readonly #clock = new WorkClock()
  readonly #idle: Thread[] = []
  /** By job. A run may come for several boards at once, or again from a caller who tired of waiting. */
  readonly #underWay = new Map<string, Promise<Result>>()
  #verifying = 0

  /** `code` is the worker's whole script and not its path, since a build may replace the file before a thread starts. */
  constructor(
    code: string,
    { workers, queue, timeLimit }: Pick<Settings, 'workers' | 'queue' | 'timeLimit'>,
  ) {
    this.#code = code
    this.#workers = workers
    this.#timeLimit = timeLimit
    this.#queue = new FairQueue(queue)
  }

  get load(): { verifying: number; waiting: number } {
    return { verifying: this.#verifying, waiting: this.#queue.size }
  }

  /** Resolves to the worker's result, or rejects with a `Refusal`. */
  verify(job: string, caller: Caller): Promise<Result> {
    const result =
      this.#underWay.get(job) ?? this.#inTurn(job, caller).finally(() => this.#underWay.delete(job))
    this.#underWay.set(job, result)
    return result
  }

  /** Call it when no job is under way. */
  async close(): Promise<void> {
    await Promise.all(this.#idle.splice(0).map((thread) => thread.end()))
  }

  async #inTurn(job: string, caller: Caller): Promise<Result> {
    const { address, order } = caller
    if (this.#verifying < this.#workers) this.#verifying++
    else
      await new Promise<void>((begin, refuse) =>
        this.#queue.add({ address, order, begin, refuse })?.refuse(busy()),
      )
    try {
      await caller.confirm()
      const verdict = await this.#run(job, caller)
      if ('reason' in verdict) throw new Refusal(verdict.reason)
      return verdict.result
    } finally {
      const next = this.#queue.take()
      if (next) next.begin()
      else this.#verifying--
    }
  }

  async #run(job: string, caller: Caller): Promise<Verdict<Result>> {
    const thread = this.#idle.pop() ?? new Thread(this.#code)
    await thread.ready
    const began = this.#clock.start()
    const deadline = performance.now() + this.#timeLimit + PATIENCE_MS
    const givingUp = new AbortController()
    const watch = setInterval(
      () => {
        if (this.#clock.now() - began > this.#timeLimit)
          givingUp.abort(new Refusal('The run took too long to check.'))
        else if (performance.now() > deadline) givingUp.abort(busy())
      },
      Math.min(WATCH_EVERY_MS, this.#timeLimit),
    )
    try {
      const verdict = await thread.run<Verdict<Result>>(job, givingUp.signal)
      this.#idle.push(thread)
      return verdict
    } catch (error) {
      await thread.end()
      throw error
    } finally {
      clearInterval(watch)
      caller.verifyingMs += this.#clock.stop() - began
    }
  }
}
