import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Job, Modules, ThreadData, Verdict } from './messages.js'

const MEMORY_MB = 512

/** A worker that runs `code`, which is in-thread.ts. */
export class Thread {
  readonly ready: Promise<Modules>
  readonly #worker: Worker
  readonly #ending = new AbortController()

  constructor(code: string, workerData: ThreadData) {
    const resourceLimits = { maxOldGenerationSizeMb: MEMORY_MB }
    this.#worker = new Worker(code, { eval: true, workerData, resourceLimits })
      // The game's code may end it at any time, as by a timer that throws.
      .on('error', (error) => this.#ending.abort(error))
      .on('exit', () => this.#ending.abort(new Error('the thread of accept exited')))
    this.ready = this.#answer()
  }

  get hasEnded(): boolean {
    return this.#ending.signal.aborted
  }

  /** Rejects if the thread ends first. */
  run(job: Job): Promise<Verdict> {
    this.#worker.postMessage(JSON.stringify(job))
    return this.#answer()
  }

  /** A job that is under way rejects with `reason`. */
  async end(reason?: Error): Promise<void> {
    this.#ending.abort(reason)
    await this.#worker.terminate()
  }

  async #answer<Answer>(): Promise<Answer> {
    const { signal } = this.#ending
    const [answer] = await once(this.#worker, 'message', { signal }).catch((error) => {
      throw signal.reason ?? error
    })
    return answer
  }
}
