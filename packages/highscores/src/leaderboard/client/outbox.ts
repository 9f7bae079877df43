import { justAfter, now } from '../../common/clock.js'
import type { Records } from './records.js'
import type { OnlineScore } from './types.js'

export type QueuedScore<Score> = Score & {
  /** Orders the queue. */
  sequence: number
  /** In epoch ms. Version 1 has only `sequence`, which is later if the clock has been put back. */
  made?: number
  /** The score stays this player's, so that sending it again cannot count it for a second one. */
  secret: string | undefined
  /** If it was queued for an earlier url, its key there, by which the server may know it. */
  firstKey?: string
}

export interface Waiting<Score> {
  /** Its key in the store, and its id on the server. */
  readonly id: string
  fields: QueuedScore<Score>
  isSaved: boolean
}

/** The latest scores that a tab has deleted unsent. Other tabs may have them in memory, and must not send them. */
export interface Discarded {
  ids: string[]
}

interface OutboxEvents<Score> {
  onChange(): void
  onDiscardedElsewhere(entry: Waiting<Score>): void
}

const MOST_DISCARDED = 1000

const isScore = ({ sequence, score }: QueuedScore<OnlineScore>): boolean =>
  Number.isFinite(sequence) && Number.isFinite(score)

/** In ms. */
export const ageOf = ({ sequence, made = sequence }: QueuedScore<OnlineScore>): number =>
  Math.max(0, Math.round(Date.now() - made))

/** Each is written before it is deleted, and under the same key in every tab, so none is lost or doubled. */
export async function moveQueue<Score extends OnlineScore>(
  from: Records<QueuedScore<Score>>,
  to: Records<QueuedScore<Score>>,
): Promise<void> {
  for (const [key, fields] of (await from.list(isScore)).found) {
    await to.put(to.keyLike(key), { firstKey: key, ...fields })
    await from.remove(key)
  }
}

/** The scores that the server has not answered yet. No method rejects: memory stands in for a store that fails. */
export class Outbox<Score extends OnlineScore> {
  readonly #records: Records<QueuedScore<Score>>
  readonly #discarded: Records<Discarded>
  readonly #events: OutboxEvents<Score>
  readonly #waiting = new Map<string, Waiting<Score>>()
  /** A record can outlive its answer, if deleting it fails or a slow write lands afterwards. */
  readonly #answered = new Set<string>()

  constructor(
    records: Records<QueuedScore<Score>>,
    discarded: Records<Discarded>,
    events: OutboxEvents<Score>,
  ) {
    this.#records = records
    this.#discarded = discarded
    this.#events = events
  }

  /** Oldest first. */
  get waiting(): Waiting<Score>[] {
    return [...this.#waiting.values()].sort((a, b) => a.fields.sequence - b.fields.sequence)
  }

  get size(): number {
    return this.#waiting.size
  }

  has({ id }: Waiting<Score>): boolean {
    return this.#waiting.has(id)
  }

  add(score: Score, secret: string | undefined): Waiting<Score> {
    // After all that wait, even if the clock has been put back.
    const sequence = Math.max(now(), justAfter(this.waiting.at(-1)?.fields.sequence ?? 0))
    const entry = {
      id: this.#records.newKey(),
      fields: { ...score, sequence, made: Date.now(), secret },
      isSaved: false,
    }
    this.#waiting.set(entry.id, entry)
    this.#events.onChange()
    return entry
  }

  async save(entry: Waiting<Score>): Promise<void> {
    try {
      await this.#records.put(entry.id, entry.fields)
      entry.isSaved = true
    } catch {}
  }

  /** Takes in what other tabs and earlier visits left, and lets go of what they discarded. */
  async load(): Promise<void> {
    const listed = await this.#records.list(isScore).catch(() => undefined)
    for (const [id, fields] of listed?.found ?? []) {
      if (this.#answered.has(id)) await this.remove(id)
      else if (!this.#waiting.has(id)) {
        this.#waiting.set(id, { id, fields, isSaved: true })
        this.#events.onChange()
      }
    }
    // A record also goes when another tab has had its answer, which this one has yet to hear.
    const missing = this.waiting.filter(({ id }) => !listed?.found.has(id))
    if (missing.length === 0) return
    const discarded = await this.#discardedIds()
    for (const entry of missing) {
      if (!discarded.includes(entry.id) || !this.has(entry)) continue
      await this.remove(entry.id)
      this.#events.onDiscardedElsewhere(entry)
    }
  }

  /** Deletes them unsent, in every tab. */
  async discard(entries: Waiting<Score>[]): Promise<void> {
    if (entries.length === 0) return
    const ids = entries.map(({ id }) => id)
    await Promise.all(ids.map((id) => this.remove(id)))
    const latest = [...(await this.#discardedIds()), ...ids].slice(-MOST_DISCARDED)
    await this.#discarded.put(this.#discarded.onlyKey, { ids: latest }).catch(() => {})
  }

  async remove(id: string): Promise<void> {
    this.#answered.add(id)
    if (this.#waiting.delete(id)) this.#events.onChange()
    await this.#records.remove(id).catch(() => {})
  }

  async #discardedIds(): Promise<string[]> {
    const listed = await this.#discarded.list(({ ids }) => Array.isArray(ids)).catch(() => undefined)
    return listed?.found.get(this.#discarded.onlyKey)?.ids ?? []
  }
}
