import { setTimeout } from 'node:timers/promises'
import { Leaderboard, type RankStore } from '@retro/highscores/leaderboard'
import { HEALTH } from '../config.js'

const TIMEOUT_MS = 2000
/** Anyone may ask, so those who ask within this time share one write. */
const GATHER_MS = 50
/** About the most that a row can hold. */
const LARGE_BYTES = 250_000

/** Tells whether the database takes writes, by making one to a board that is never served. */
export class Health {
  readonly #board: Leaderboard
  #next: Promise<boolean> | undefined
  #isInDoubt = false

  constructor(store: RankStore) {
    this.#board = new Leaderboard({ name: HEALTH, store, keep: 'latest', timeout: TIMEOUT_MS })
  }

  /** Says that a request has failed. A full disk may still have room for a small write, so the next is a large one. */
  doubt(): void {
    this.#isInDoubt = true
  }

  isOk(): Promise<boolean> {
    this.#next ??= setTimeout(GATHER_MS).then(() => {
      this.#next = undefined
      return this.#write()
    })
    return this.#next
  }

  async #write(): Promise<boolean> {
    const data = this.#isInDoubt ? ' '.repeat(LARGE_BYTES) : undefined
    this.#isInDoubt = false
    try {
      // The same score again would not be written.
      await this.#board.submit({ player: 'probe', name: 'probe', score: Math.random(), data })
      return true
    } catch {
      this.doubt()
      return false
    }
  }
}
