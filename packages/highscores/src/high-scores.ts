import {
  type CheckedScore,
  checkFinite,
  checkFunction,
  checkInteger,
  checkName,
  checkObject,
  checkScore,
  checkScores,
  checkShape,
  checkString,
} from './check.js'
import { Ledger } from './ledger.js'
import { best, compare, shown } from './ranking.js'
import { type AnyRecord, randomKey, type Shape } from './record.js'
import type {
  HighScoresOptions,
  ImportedScore,
  NewScore,
  SaveResult,
  ScoreEntry,
  SubmitResult,
} from './types.js'
import { problemOf } from './visit.js'

/** A longer delay overflows `setTimeout`, which then fires at once. */
const MAX_TIMEOUT = 2 ** 31 - 1

/** A high-score table. Any number of tabs or processes can share its store, and it outlives a broken one. */
export class HighScores<Data = unknown> {
  readonly #shape: Shape
  readonly #defaults: ScoreEntry<Data>[]
  readonly #ledger: Ledger
  readonly #listeners = new Set<() => void>()
  /** Resolves to the function that stops the watching, until `close` takes it. */
  #watching: Promise<(() => void) | undefined> | undefined
  #entries: readonly ScoreEntry<Data>[] = []
  /** The records behind `entries`. The ledger keeps the same object for a record that has not changed. */
  #shown: AnyRecord[] | undefined

  /** Reads the table. Rejects only for bad options: a store that fails is reported to `onProblem`. */
  static async open<Data = unknown>(options: HighScoresOptions<Data>): Promise<HighScores<Data>> {
    const table = new HighScores(options)
    await table.refresh()
    return table
  }

  private constructor(options: HighScoresOptions<Data>) {
    checkObject('options', options)
    const {
      storage,
      size = 8,
      order = 'highest',
      defaults = [],
      timeout = 5000,
      onProblem = ({ message }) => console.warn(message),
    } = options
    checkObject('storage', storage)
    for (const method of ['list', 'put', 'remove'] as const)
      checkFunction(`storage.${method}`, storage[method])
    checkShape({ size, order })
    checkInteger('timeout', timeout, 1, MAX_TIMEOUT)
    checkFunction('onProblem', onProblem)

    this.#defaults = checkScores('defaults', defaults).map((row, index) => ({
      ...row,
      id: `default:${index}`,
      isDefault: true,
    }))
    this.#shape = { size, order, defaults: this.#defaults.map(({ score }) => score) }
    this.#ledger = new Ledger(storage, this.#shape, timeout, (problems) => {
      try {
        this.#publish()
      } finally {
        for (const problem of problems) onProblem(problem)
      }
    })
    const watch = async (): Promise<(() => void) | undefined> => storage.watch?.(() => this.refresh())
    this.#watching = watch().catch((cause) => void onProblem(problemOf('watch', cause)))
  }

  /** The rows, best first. It stays the same frozen array until something in it changes. */
  get entries(): readonly ScoreEntry<Data>[] {
    return this.#entries
  }

  /** The place, from 1, that this score would take among `entries`, or null if it would miss. */
  rankOf(score: number): number | null {
    checkFinite('score', score)
    const ahead = this.#entries.filter((entry) => compare(entry.score, score, this.#shape) <= 0).length
    return ahead < this.#shape.size ? ahead + 1 : null
  }

  /** Adds a score, behind any that equal it. One that misses, or whose `id` is in the table, writes nothing. */
  async submit(entry: NewScore<Data>): Promise<SubmitResult> {
    const row = checkScore(entry)
    const id = row.id ?? randomKey()
    const saved = await this.#add([{ ...row, id, date: Date.now() }])
    const rank = this.#placeOf(id)
    return { id, rank, saved: saved && rank !== null }
  }

  /**
   * Changes an entry's name and keeps its place. Rejects a blank name.
   * `saved` is false for a default or an id not in the table.
   */
  async rename(id: string, name: string): Promise<SaveResult> {
    checkString('id', id)
    const trimmed = checkName('name', name)
    await this.#ledger.sync(() => this.#ledger.add({ kind: 'name', id, name: trimmed }))
    const isShown = this.#entries.some((entry) => entry.id === id && !entry.isDefault)
    return { saved: isShown && !this.#ledger.unsavedIds().has(id) }
  }

  /** Deletes an entry. One that is already gone is fine; a default stays, and gives `saved: false`. */
  async remove(id: string): Promise<SaveResult> {
    checkString('id', id)
    const saved = await this.#ledger.sync(() => this.#ledger.remove(id))
    return { saved: saved && this.#placeOf(id) === null }
  }

  /** Deletes every entry in the store that this table has read. The defaults stay. */
  async clear(): Promise<SaveResult> {
    return { saved: await this.#ledger.sync(() => this.#ledger.remove()) }
  }

  /** Merges in the rows that rank. Doing so twice adds nothing, and one bad row rejects them all. */
  async import(rows: readonly ImportedScore<Data>[]): Promise<SaveResult> {
    const counts = new Map<string, number>()
    // The count keeps two equal rows apart, and gives each the same id at the next import.
    const idFor = ({ score, date, name }: CheckedScore<Data>): string => {
      const content = `${score}:${date}:${name}`
      const count = (counts.get(content) ?? 0) + 1
      counts.set(content, count)
      return `import:${count}:${content}`
    }
    const real = checkScores('rows', rows).filter((_, index) => !rows[index].isDefault)
    return { saved: await this.#add(real.map((row) => ({ ...row, id: row.id ?? idFor(row) }))) }
  }

  /** Reads the store again and retries what is unsaved. `saved` says that nothing is left to retry. */
  async refresh(): Promise<SaveResult> {
    return { saved: (await this.#ledger.sync()) && this.#ledger.unsavedIds().size === 0 }
  }

  /** Calls `listener` whenever `entries` changes, and returns a function that stops it. Needs no binding. */
  readonly subscribe = (listener: (entries: readonly ScoreEntry<Data>[]) => void): (() => void) => {
    checkFunction('listener', listener)
    const notify = (): void => listener(this.#entries)
    this.#listeners.add(notify)
    return () => {
      this.#listeners.delete(notify)
    }
  }

  /** Stops watching the store and drops the listeners. Writes under way still finish. */
  close(): void {
    this.#listeners.clear()
    this.#watching?.then((stop) => stop?.())
    this.#watching = undefined
  }

  /** Resolves to whether none of the rows is waiting to be saved. */
  async #add(rows: (CheckedScore<Data> & { id: string })[]): Promise<boolean> {
    // Sorted before the visit, so that a huge import does not use up its timeout.
    const ranking = best(rows, this.#shape)
    await this.#ledger.sync(() => {
      const entries = shown(this.#ledger.records(), this.#shape).flat()
      const present = new Set([...this.#defaults, ...entries].map(({ id }) => id))
      for (const row of ranking) {
        if (!present.has(row.id)) this.#ledger.add({ kind: 'score', ...row, tables: this.#ledger.shapes })
      }
    })
    const unsaved = this.#ledger.unsavedIds()
    return !rows.some(({ id }) => unsaved.has(id))
  }

  #placeOf(id: string): number | null {
    return this.#entries.findIndex((entry) => entry.id === id) + 1 || null
  }

  #publish(): void {
    const pairs = shown(this.#ledger.records(), this.#shape)
    const records = pairs.flat()
    if (this.#shown?.length === records.length && this.#shown.every((old, index) => old === records[index]))
      return
    this.#shown = records
    const real = pairs.map(([{ id, score, date, data }, { name }]) => ({
      id,
      name,
      score,
      date,
      data: data as Data,
      isDefault: false,
    }))
    const rows = [...this.#defaults, ...real].sort((a, b) => compare(a.score, b.score, this.#shape))
    this.#entries = Object.freeze(rows.slice(0, this.#shape.size).map((row) => Object.freeze(row)))
    for (const notify of this.#listeners) notify()
  }
}
