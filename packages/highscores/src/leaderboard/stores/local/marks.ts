// What a removal or a rename leaves, so that a score made before it cannot undo it. See `BoardStore`.
import { sha1 } from '@noble/hashes/legacy'
import { bytesToHex } from '@noble/hashes/utils'
import { MARK_SPANS, spanOf } from '../../spans.js'
import { STAMPS_A_MS, type Today } from '../store.js'
import type { BoardTables } from './tables.js'

/** The stamps of a player's last removal and of their last rename since, or 0, and the name that it gave. */
interface PlayerMark {
  removed: number
  renamed: number
  name: string
}

/** A removed player's id is not kept. SHA-1 is the hash that Redis's scripts have. */
const digestOf = (...ids: string[]): string => bytesToHex(sha1(ids.join('\t')))

export class Marks {
  readonly #tables: BoardTables
  readonly #today: Today
  readonly #player: string
  #playerDigest: string | undefined

  constructor(tables: BoardTables, today: Today, player: string) {
    this.#tables = tables
    this.#today = today
    this.#player = player
  }

  read(): PlayerMark {
    const [removed, renamed, name] = (this.#tables.mark(this.#ownDigest()) ?? '0\t0\t').split('\t')
    return { removed: Number(removed), renamed: Number(renamed), name }
  }

  /** The last stamp that a score made at this time comes after. */
  knownAt(made: number): number {
    const last = this.#lastStamp()
    // A stamp from the future is a wrong clock's, and must not keep the player out until then.
    if (last >= (Date.now() + 1) * STAMPS_A_MS) return last
    return Math.max(0, Math.min(last, (made + 1) * STAMPS_A_MS - 1))
  }

  noteRename(time: number, name: string): void {
    this.#write(this.#ownDigest(), `${this.read().removed}\t${this.#nextStamp(time)}\t${name}`)
  }

  noteRemoval(time: number): void {
    this.#write(this.#ownDigest(), `${this.#nextStamp(time)}\t0\t`)
  }

  noteRemovedId(id: string, key: number | undefined): void {
    this.#write(digestOf(this.#player, id), `${key ?? ''}`)
  }

  /** With a `key`, an id that had another score is no duplicate. */
  isRemovedId(id: string, key?: number): boolean {
    const removed = this.#tables.mark(digestOf(this.#player, id))
    return removed !== undefined && (key === undefined || removed === '' || Number(removed) === key)
  }

  #ownDigest(): string {
    this.#playerDigest ??= digestOf(this.#player)
    return this.#playerDigest
  }

  #lastStamp(): number {
    const { removed, renamed } = this.read()
    return Math.max(removed, renamed)
  }

  #nextStamp(time: number): number {
    return Math.max(time * STAMPS_A_MS, this.#lastStamp() + 1)
  }

  #write(digest: string, text: string): void {
    const span = spanOf(Math.max(this.#today.utcDay, ...this.#tables.state.days))
    this.#tables.setMark(digest, span + MARK_SPANS, text)
  }
}
