import type { OnlineBoard, OnlineError } from '@retro/highscores/client'
import type { CachedRecord } from '../storage/cached-record.js'
import { isFinal, reasonOf } from './reason-of.js'

const RETRY_MS = 15_000

/** What the player has asked for, and the server has yet to answer. Removing leaves no name. */
export interface Errand {
  kind: 'join' | 'rename' | 'remove'
  name: string
}

export interface Consent {
  /** Null until the player has been asked. */
  agreed: boolean | null
  /** Empty until they have agreed once. */
  name: string
  errand: Errand | null
}

const isSame = (a: Errand | null, b: Errand): boolean => a?.kind === b.kind && a.name === b.name

/**
 * Whether this player is on the boards, and under what name. A change is stored before the server is asked, and
 * asked for until it answers, so leaving a screen or the page undoes nothing.
 */
export class Membership {
  /** Why the errand has not been done yet, if a try has failed. `reason` is the server's. */
  delay: { reason?: string } | undefined
  /** Why the server turned down the last errand. */
  refusal: string | undefined
  readonly #record: CachedRecord<Consent>
  readonly #boards: readonly OnlineBoard[]
  #retry: ReturnType<typeof setTimeout> | undefined

  constructor(record: CachedRecord<Consent>, boards: readonly OnlineBoard[]) {
    this.#record = record
    this.#boards = boards
    void this.#runErrand()
  }

  get errand(): Errand | null {
    return this.#record.value.errand
  }

  /** Whether runs are sent. Null until the player has been asked. */
  get agreed(): boolean | null {
    return this.errand?.kind === 'join' || this.#record.value.agreed
  }

  /** What runs are sent under. */
  get name(): string {
    return this.errand?.name || this.#record.value.name
  }

  /** Why this name cannot be asked for just now. One errand at a time, so that a refusal has a name to go back to. */
  obstacleTo(name: string): string | undefined {
    if (!this.errand || this.errand.name === name) return undefined
    return 'Your last change still waits. Try later.'
  }

  /** Takes effect at once. Resolves after the first try, to the reason if the name is refused. */
  takeName(name: string, joins: boolean): Promise<string | undefined> {
    return this.#begin(({ errand }) => ({
      errand: { kind: joins || errand?.kind === 'join' ? 'join' : 'rename', name },
    }))
  }

  /** Nothing more is sent, the runs that wait included. */
  stop(): Promise<unknown> {
    // A name that is on its way may be on the board already, so its answer is still wanted.
    return this.#begin(({ errand }) => ({
      agreed: false,
      errand: errand?.kind === 'join' ? { ...errand, kind: 'rename' } : errand,
    }))
  }

  /** Stops, and deletes this player from the boards. */
  remove(): Promise<unknown> {
    return this.#begin(() => ({ agreed: false, errand: { kind: 'remove', name: '' } }))
  }

  async #begin(change: (latest: Consent) => Partial<Consent>): Promise<string | undefined> {
    const hadAgreed = this.agreed
    this.refusal = this.delay = undefined
    const isStored = await this.#record.change(change)
    // Or the next visit would find the earlier yes.
    if (hadAgreed && !this.agreed && !isStored) await this.#record.forget()
    return this.#runErrand()
  }

  async #runErrand(): Promise<string | undefined> {
    const { errand } = this
    clearTimeout(this.#retry)
    if (!errand) return undefined
    const { kind, name } = errand
    const settle = (change: Partial<Consent>): Promise<boolean> =>
      // The player may have asked for something else since, here or in another tab.
      this.#record.change((latest) => (isSame(latest.errand, errand) ? { ...change, errand: null } : {}))
    try {
      await Promise.all(
        this.#boards.map((board) => (kind === 'remove' ? board.remove() : board.rename(name))),
      )
      await settle(kind === 'join' ? { agreed: true, name } : { name })
      return undefined
    } catch (error) {
      if (isFinal(error)) {
        this.refusal = reasonOf(error)
        await settle({})
        return this.refusal
      }
      this.delay = { reason: reasonOf(error) }
      clearTimeout(this.#retry)
      const wait = Math.max(RETRY_MS, ((error as Partial<OnlineError>).retryAfter ?? 0) * 1000)
      this.#retry = setTimeout(() => this.#runErrand(), wait)
      return undefined
    }
  }
}
