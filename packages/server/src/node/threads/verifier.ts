import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type AcceptedScore, Refusal, type ScoreClaim } from '@retro/highscores/server'
import { busy } from '../../limits/try-later.js'
import { Turns } from '../../limits/turns.js'
import type { Bill } from '../../limits/write-limits.js'
import type { Settings } from '../settings.js'
import type { Job, Modules, Verdict } from './messages.js'
import { Thread } from './thread.js'
import { WorkClock } from './work-clock.js'

const MS_A_POINT = 50
const WATCH_EVERY_MS = 50
/** How long past the time limit a job may take on a machine that gives it no time, before it must be sent again. */
const PATIENCE_MS = 60_000

type Sizes = Pick<Settings, 'workers' | 'queue' | 'timeLimit'>

function readBuilt(name: string): Promise<string> {
  const manifest = createRequire(import.meta.url).resolve('@retro/server/package.json')
  return readFile(join(manifest, '../dist', name), 'utf8')
}

/** Runs each `accept` in a worker thread, so that requests never wait for one. */
export class Verifier {
  readonly #startThread: () => Thread
  readonly #idle: Thread[]
  readonly #timeLimit: number
  readonly #turns: Turns
  readonly #clock = new WorkClock()

  /** Starts one thread. The others start when they are needed, and run the same code whatever becomes of its files. */
  static async open(boardsFile: string, sizes: Sizes): Promise<Verifier> {
    const [code, hooks] = await Promise.all(['thread.cjs', 'module-hooks.js'].map(readBuilt))
    const boardsUrl = pathToFileURL(boardsFile).href
    const hooksUrl = `data:text/javascript,${encodeURIComponent(hooks)}`
    const start = (modules: Modules): Thread => new Thread(code, { boardsUrl, hooksUrl, modules })
    const first = start(new Map())
    const modules = await first.ready
    return new Verifier(first, () => start(modules), sizes)
  }

  private constructor(first: Thread, startThread: () => Thread, { workers, queue, timeLimit }: Sizes) {
    this.#idle = [first]
    this.#startThread = startThread
    this.#timeLimit = timeLimit
    this.#turns = new Turns(workers, queue)
  }

  get load(): { verifying: number; waiting: number } {
    return { verifying: this.#turns.running, waiting: this.#turns.waiting }
  }

  /** Settles as the board's `accept` does, or rejects with a `Refusal`. */
  accept(claim: ScoreClaim, { url, method, headers }: Request, bill: Bill): Promise<AcceptedScore> {
    return this.#turns.take(bill, async () => {
      await bill.confirm()
      const verdict = await this.#run({ claim, url, method, headers: [...headers] }, bill)
      if ('accepted' in verdict) return verdict.accepted
      throw 'refusal' in verdict ? new Refusal(verdict.refusal.message, verdict.refusal) : verdict.failure
    })
  }

  /** Call it when no job is under way. */
  async close(): Promise<void> {
    await Promise.all(this.#idle.splice(0).map((thread) => thread.end()))
  }

  #idleThread(): Thread {
    const thread = this.#idle.pop()
    if (!thread) return this.#startThread()
    return thread.hasEnded ? this.#idleThread() : thread
  }

  async #run(job: Job, bill: Bill): Promise<Verdict> {
    const thread = this.#idleThread()
    await thread.ready
    const began = this.#clock.start()
    const deadline = performance.now() + this.#timeLimit + PATIENCE_MS
    const watch = setInterval(
      () => {
        if (this.#clock.now() - began > this.#timeLimit)
          thread.end(new Refusal('The run took too long to check.'))
        else if (performance.now() > deadline) thread.end(busy())
      },
      Math.min(WATCH_EVERY_MS, this.#timeLimit),
    )
    try {
      const verdict = await thread.run(job)
      this.#idle.push(thread)
      return verdict
    } finally {
      clearInterval(watch)
      bill.verifyingPoints += (this.#clock.stop() - began) / MS_A_POINT
    }
  }
}
