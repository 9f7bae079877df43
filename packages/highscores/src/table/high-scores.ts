import { checkChoice, checkFinite, checkFunction, checkObject, checkString, Listeners } from '@retro/core'
import { type CheckedScore, checkName, checkScore, checkScores } from '../common/check.js'
import { withOwnData } from '../common/data.js'
import { bestFirst, checkRules, compare, type TableRules } from '../common/ranking.js'
import type {
  HighScoresOptions,
  ImportedScore,
  ImportResult,
  NewScore,
  SaveResult,
  ScoreEntry,
  ScoreProblem,
  ScoreTies,
  SubmitResult,
} from '../common/types.js'
import { checkTimeout } from '../common/within.js'
import { problemOf } from './attempts.js'
import { bestOfImport } from './import-rows.js'
import { Ledger } from './ledger.js'
import { randomKey } from './record.js'
import type { Resolved, Score } from './resolve.js'

type Row = CheckedScore & { id: string; isDefault?: boolean }

/**
 * A high-score table. Any number of tabs or processes can share its store, and it outlives a broken one. Each change
 * reads the whole store, and a `rename` reads it twice, but calls made together share a reading.
 */
export class HighScores<Data = unknown> {
  readonly #rules: TableRules
  readonly #ties: ScoreTies
  readonly #defaults: Row[]
  readonly #ledger: Ledger
  readonly #listeners = new Listeners<readonly ScoreEntry<Data>[]>()
  /** Resolves to the function that stops the watching, until `close` takes it. */
  #watching: Promise<(() => void) | undefined> | undefined
  #entries: readonly ScoreEntry<Data>[] = []
  #rankById = new Map<string | undefined, number>()
  /** The key and the name of each row behind `entries`. Nothing else in a record ever changes. */
  #marks: string[] | undefined
  /** `saved` as it was last read. A display that read it during a write must hear when that ends. */
  #wasSaved = true

  /** Reads the table. Rejects only for bad options: a store that fails is reported to `onProblem`. */
  static async open<Data = unknown>(options: HighScoresOptions<Data>): Promise<HighScores<Data>> {
    const table = new HighScores(options)
    await table.refresh()
    return table
  }

  private constructor(options: HighScoresOptions<Data>) {
    const {
      storage,
      size = 8,
      order = 'highest',
      ties = 'first',
      defaults = [],
      timeout = 5000,
      onProblem = ({ message }: ScoreProblem) => console.warn(message),
    } = checkObject('options', options)
    checkObject('storage', storage)
    for (const method of ['list', 'put', 'remove'] as const)
      checkFunction(`storage.${method}`, storage[method])
    this.#ties = checkChoice('ties', ties, ['first', 'shared'])
    checkFunction('onProblem', onProblem)
    this.#defaults = checkScores('defaults', defaults).map((row, index) =>
      withOwnData({ ...row, id: `default:${index}`, isDefault: true }),
    )
    this.#rules = checkRules({ size, order, defaults: this.#defaults.map(({ score }) => score) })
    // No call is waiting to take the error, and one that nobody catches would end a Node process.
    const report = (problem: ScoreProblem): Promise<void> =>
      (async () => onProblem(problem))().catch(console.warn)
    this.#ledger = new Ledger({
      storage,
      rules: this.#rules,
      timeout: checkTimeout(timeout),
      onBatch: (table, problems) => {
        try {
          this.#publish(table)
        } finally {
          for (const problem of problems) onProblem(problem)
        }
      },
      onError: (cause) => report(problemOf('listener', cause, 'a listener failed')),
    })
    const watch = async (): Promise<(() => void) | undefined> =>
      storage.watch?.((key) => this.#ledger.noticeChange(key))
    this.#watching = watch().catch((cause) => void report(problemOf('watch', cause)))
  }

  /** Tells Vue and its like not to wrap the table in a proxy, which would hide its private fields. */
  get [Symbol.toStringTag](): string {
    return 'HighScores'
  }

  /** The rows, best first. It stays the same frozen array until something in it changes. */
  get entries(): readonly ScoreEntry<Data>[] {
    return this.#entries
  }

  /** Whether nothing is waiting to be written. */
  get saved(): boolean {
    this.#wasSaved = this.#ledger.isSaved
    return this.#wasSaved
  }

  /** The place, from 1, that this score would take among `entries`, or null if it would miss. */
  rankOf(score: number): number | null {
    checkFinite('score', score)
    let ahead = 0
    for (let behind = this.#entries.length; ahead < behind; ) {
      const middle = (ahead + behind) >> 1
      if (compare(this.#entries[middle].score, score, this.#rules.order) > 0) behind = middle
      else ahead = middle + 1
    }
    return ahead < this.#rules.size ? this.#rankAfter(this.#entries, ahead, score) : null
  }

  /**
   * Adds a score, behind any that equal it. One that misses, does not beat its `id`'s, or has a default's `id`, writes
   * nothing. A miss gives `rank: null, saved: false`, and a worse score for an `id` gives that row's rank.
   */
  async submit(entry: NewScore<Data>): Promise<SubmitResult> {
    const row = withOwnData(checkScore(entry))
    const id = row.id ?? randomKey()
    await this.#ledger.apply(this.#isDefault(id) ? [] : [{ kind: 'score', ...row, id, date: Date.now() }])
    return { id, rank: this.#rankById.get(id) ?? null, saved: this.#hasSaved(id) }
  }

  /**
   * Changes an entry's name and keeps its place. Rejects a blank name. `saved` is false for a default or an id not in
   * the table. Once the new name is saved, the old one is taken out of the store.
   */
  async rename(id: string, name: string): Promise<SaveResult> {
    await this.#ledger.apply([{ kind: 'name', id: checkString('id', id), name: checkName('name', name) }])
    const saved = this.#hasSaved(id)
    // Another table may have removed the entry while its name was on the way.
    if (saved && this.#ledger.wasRead) await this.#ledger.apply([])
    return { saved: saved && this.#rankById.has(id) }
  }

  /** Deletes an entry. One that is already gone is fine; a default stays, and gives `saved: false`. */
  async remove(id: string): Promise<SaveResult> {
    await this.#ledger.apply([{ kind: 'removal', id: checkString('id', id) }])
    return { saved: this.#ledger.areRemovalsSaved && !this.#isDefault(id) }
  }

  /** Deletes every entry but the defaults. */
  async clear(): Promise<SaveResult> {
    await this.#ledger.apply([{ kind: 'removal', id: null }])
    return { saved: this.#ledger.areRemovalsSaved }
  }

  /** Merges in the rows that rank. Doing so twice adds nothing, and one bad row rejects them all. */
  async import(rows: readonly ImportedScore<Data>[]): Promise<ImportResult> {
    const real = checkScores('rows', rows).filter(
      ({ id }, index) => !rows[index].isDefault && !this.#isDefault(id),
    )
    const top = bestOfImport(real, this.#rules, (id) => this.#rankById.has(id))
    await this.#ledger.apply(top.map((row) => ({ kind: 'score', ...row })))
    // Where rows share an id, its best score stands for them all.
    const imported = real.filter(({ id }) => this.#rankById.has(id)).length
    const missed = real.length - imported
    return { saved: missed === 0 && top.every(({ id }) => this.#hasSaved(id)), imported, missed }
  }

  /** Reads the store again and retries what is unsaved. `saved` says that nothing is left to retry. */
  async refresh(): Promise<SaveResult> {
    await this.#ledger.refresh()
    return { saved: this.#ledger.wasRead && this.saved }
  }

  /**
   * Calls `listener` whenever `entries` or `saved` changes, and returns a function that stops it. Needs no binding.
   * What it throws reaches the caller after the change is made, or `onProblem` if the change was another table's.
   */
  readonly subscribe = (listener: (entries: readonly ScoreEntry<Data>[]) => void): (() => void) =>
    this.#listeners.add(listener)

  /** Stops watching the store and retrying, and drops the listeners. Writes under way still finish. */
  close(): void {
    this.#ledger.close()
    this.#listeners.clear()
    this.#watching?.then((stop) => stop?.())
    this.#watching = undefined
  }

  #isDefault(id: string | undefined): boolean {
    return this.#defaults.some((row) => row.id === id)
  }

  #hasSaved(id: string): boolean {
    return this.#rankById.has(id) && !this.#isDefault(id) && this.#ledger.hasSaved(id)
  }

  /** The rank of a score that has the first `ahead` of the entries before it. */
  #rankAfter(entries: readonly ScoreEntry<Data>[], ahead: number, score: number): number {
    const last = entries[ahead - 1]
    return this.#ties === 'shared' && last?.score === score ? last.rank : ahead + 1
  }

  #publish(table: Resolved): void {
    const marks = [...table.rows.map(({ key }) => key), ...table.rows.map((row) => table.namingOf(row).name)]
    const hasSameRows =
      marks.length === this.#marks?.length && this.#marks.every((old, index) => old === marks[index])
    const hasSameSaved = this.#wasSaved === this.#ledger.isSaved
    this.#marks = marks
    this.#wasSaved = this.#ledger.isSaved
    if (!hasSameRows) this.#show(table)
    if (!hasSameRows || !hasSameSaved) this.#listeners.notify(this.#entries)
  }

  #show({ rows, namingOf }: Resolved): void {
    const shown = bestFirst<Row>([...this.#defaults, ...rows], this.#rules).slice(0, this.#rules.size)
    const entries: ScoreEntry<Data>[] = []
    this.#rankById = new Map()
    for (const row of shown) {
      const { id, score, date, data, isDefault = false } = row
      const { name } = isDefault ? row : namingOf(row as Score)
      const rank = this.#rankAfter(entries, entries.length, score)
      this.#rankById.set(id, rank)
      entries.push(Object.freeze({ rank, id, name, score, date, data: data as Data, isDefault }))
    }
    this.#entries = Object.freeze(entries)
  }
}
