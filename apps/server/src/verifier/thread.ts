import { once } from 'node:events'
import { Worker } from 'node:worker_threads'

const MEMORY_MB = 512

/** A worker that runs `code`, which posts a message when it is ready and one in answer to each job. */
export class Thread {
  readonly ready: Promise<unknown>
  readonly #worker: Worker

  constructor(code: string) {
    this.#worker = new Worker(code, { eval: true, resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB } })
    this.ready = once(this.#worker, 'message')
    // `once` hears of the errors that matter. Without a listener, one from a job that was given up would end the process.
    this.#worker.on('error', () => {})
  }

  /** Rejects if the worker fails, or with the signal's reason. The thread is then of no further use. */
  async run<Answer>(job: string, signal: AbortSignal): Promise<Answer> {
    this.#worker.postMessage(job)
    const [answer] = await once(this.#worker, 'message', { signal }).catch((error) => {
      throw signal.reason ?? error
    })
    return answer
  }

  async end(): Promise<void> {
    await this.#worker.terminate()
  }
}
