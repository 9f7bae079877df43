import { fileURLToPath } from 'node:url'
import { Refusal } from '@retro/highscores/server'
import type { Recording } from '@retro/rules'
import workerpool, { type Pool } from 'workerpool'
import type { Settings } from './settings.js'
import type { Verdict } from './worker.js'

const WORKER = fileURLToPath(new URL('../dist/worker.js', import.meta.url))
const WORKER_MEMORY_MB = 512
const BUSY = { status: 503, retryAfter: 5 }

/** Plays recordings in worker threads, so that requests never wait for one. */
export class Verifier {
  readonly #pool: Pool
  readonly #queue: number
  readonly #timeLimit: number
  /** By the recording's text. A daily run comes for both boards at once, and is played once. */
  readonly #playing = new Map<string, Promise<number>>()

  constructor({ workers, queue, timeLimit }: Pick<Settings, 'workers' | 'queue' | 'timeLimit'>) {
    this.#queue = queue
    this.#timeLimit = timeLimit
    this.#pool = workerpool.pool(WORKER, {
      minWorkers: workers,
      maxWorkers: workers,
      workerThreadOpts: { resourceLimits: { maxOldGenerationSizeMb: WORKER_MEMORY_MB } },
      // How long it waits, twice over, for a worker to stop by itself. One that is playing never does.
      workerTerminateTimeout: 50,
    })
  }

  get load(): { verifying: number; waiting: number } {
    const { activeTasks, pendingTasks } = this.#pool.stats()
    return { verifying: activeTasks, waiting: pendingTasks }
  }

  /** Resolves to the score that the recording earns, or rejects with a `Refusal`. */
  scoreOf(recording: Recording): Promise<number> {
    const text = JSON.stringify(recording)
    const score = this.#playing.get(text) ?? this.#play(text).finally(() => this.#playing.delete(text))
    this.#playing.set(text, score)
    return score
  }

  async close(): Promise<void> {
    await this.#pool.terminate()
  }

  async #play(text: string): Promise<number> {
    if (this.load.waiting >= this.#queue) throw new Refusal('The board is busy.', BUSY)
    // The limit runs from when a worker takes it. That worker is then killed and replaced.
    const verdict: Verdict = await this.#pool
      .exec('verify', [text])
      .timeout(this.#timeLimit)
      .catch((error) => {
        if (error instanceof workerpool.Promise.TimeoutError)
          return { reason: 'The run took too long to check.' }
        throw error
      })
    if ('reason' in verdict) throw new Refusal(verdict.reason)
    return verdict.score
  }
}
