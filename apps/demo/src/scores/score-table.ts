import {
  HighScores,
  type HighScoresOptions,
  type ImportedScore,
  memory,
  type ScoreEntry,
  type ScoreProblem,
  type ScoreStorage,
} from '@retro/highscores'
import type { Recording } from '@retro/rules'

/** An imported row may have neither, or anything at all in their place. */
export interface RowData {
  wave?: number
  /** Of any format, and unchecked. */
  recording?: unknown
}

export type Row = ScoreEntry<RowData>

export interface NewRow {
  id: string
  name: string
  score: number
  wave: number
  recording?: Recording
}

export interface TablePlan {
  title: string
  waveName: string
  defaults: [name: string, score: number, wave: number][]
}

/** A game has to reach these places to be entered. */
export const PLACES = 8
/** Rows that are pushed out of the places stay, so that merging two full tables loses neither. */
export const KEPT_ROWS = 100
/** The library's limit. */
const MAX_DATA_BYTES = 262_144
const TIMEOUT_MS = 3000

interface StoreState {
  /** It could not be read, and has taken no write since. */
  isBlocked: boolean
  isFull: boolean
  /** It lacks something that the table shows. */
  isBehind: boolean
}

function isLackOfRoom({ cause }: ScoreProblem): boolean {
  return (cause as Partial<Error> | null)?.name === 'QuotaExceededError'
}

function rulesOf({ defaults }: TablePlan): Pick<HighScoresOptions<RowData>, 'size' | 'defaults'> {
  return {
    size: KEPT_ROWS,
    defaults: defaults.map(([name, score, wave]) => ({ name, score, data: { wave } })),
  }
}

/** One of the game's score tables, and whether its store is working. */
export class ScoreTable {
  /** The name of its store. */
  readonly id: string
  title: string
  /** What a row's wave counts. */
  readonly waveName: string
  readonly scores: HighScores<RowData>
  readonly #plan: TablePlan
  readonly #store: StoreState

  private constructor(id: string, plan: TablePlan, scores: HighScores<RowData>, store: StoreState) {
    this.id = id
    this.#plan = plan
    this.title = plan.title
    this.waveName = plan.waveName
    this.scores = scores
    this.#store = store
    // The library tries a failed write again by itself.
    scores.subscribe(() => this.#noteWrite(false))
  }

  static async open(id: string, plan: TablePlan, storage: ScoreStorage): Promise<ScoreTable> {
    const store: StoreState = { isBlocked: false, isFull: false, isBehind: false }
    let isOpen = false
    const scores = await HighScores.open<RowData>({
      storage,
      ...rulesOf(plan),
      timeout: TIMEOUT_MS,
      onProblem(problem) {
        store.isBlocked ||= problem.kind === 'list' && !isOpen
        store.isFull ||= isLackOfRoom(problem)
        console.warn(problem.message)
      },
    })
    isOpen = true
    return new ScoreTable(id, plan, scores, store)
  }

  /** False while the store is blocked or something is waiting to be saved. */
  get canSave(): boolean {
    return !this.#store.isBlocked && !this.#store.isBehind
  }

  /** A write has failed, for no reason that is known to last. */
  get isRetrying(): boolean {
    const { isBlocked, isFull, isBehind } = this.#store
    return isBehind && !isBlocked && !isFull
  }

  /** The store has run out of room since the last game was entered. */
  get isFull(): boolean {
    return this.#store.isFull
  }

  get rows(): readonly Row[] {
    return this.scores.entries.slice(0, PLACES)
  }

  /** Every row that a player made, in or below the places. */
  get played(): readonly Row[] {
    return this.scores.entries.filter(({ isDefault }) => !isDefault)
  }

  async refresh(): Promise<void> {
    const { saved } = await this.scores.refresh()
    // With nothing waiting to be saved, it is the reading that failed.
    this.#store.isBlocked ||= !saved && this.scores.saved
    this.#noteWrite(saved)
  }

  /** A game can come here again, from a second tab or with more points. Its id keeps one row, the best. */
  async enter({ id, name, score, wave, recording }: NewRow): Promise<void> {
    const isFirst = !this.played.some((row) => row.id === id)
    const isPlaced = score > (this.rows[PLACES - 1]?.score ?? 0)
    if (isFirst && !isPlaced) return
    const data = { wave, recording }
    const fits = new Blob([JSON.stringify(data)]).size <= MAX_DATA_BYTES
    this.#store.isFull = false
    const { rank, saved } = await this.scores.submit({ id, name, score, data: fits ? data : { wave } })
    if (rank !== null && !saved && isFirst && this.isFull && recording) {
      // There may be room for the score alone.
      await Promise.all([this.scores.remove(id), this.scores.submit({ id, name, score, data: { wave } })])
    }
    this.#noteWrite(saved)
  }

  async rename(id: string, name: string): Promise<void> {
    const { saved } = await this.scores.rename(id, name)
    this.#noteWrite(saved)
  }

  async remove(id: string): Promise<void> {
    this.#noteWrite((await this.scores.remove(id)).saved)
  }

  /** Resolves to whether the rows that there was room for are stored. */
  async import(rows: readonly ImportedScore<RowData>[]): Promise<boolean> {
    await this.scores.import(rows)
    await this.refresh()
    return this.canSave
  }

  /** What `import` would do, tried on a copy. Throws if a row is wrong. */
  async tryImport(rows: readonly ImportedScore<RowData>[]): Promise<{ added: number; dropped: number }> {
    const copy = await HighScores.open<RowData>({ storage: memory(), ...rulesOf(this.#plan) })
    const { played } = this
    await copy.import(played)
    const { missed } = await copy.import(rows)
    const isOld = (row: Row): boolean =>
      row.isDefault || played.some(({ id, score }) => id === row.id && score === row.score)
    const pushedOut = played.filter(({ id }) => !copy.entries.some((row) => row.id === id))
    return { added: copy.entries.filter((row) => !isOld(row)).length, dropped: missed + pushedOut.length }
  }

  /** A score that misses the table writes nothing, and so says nothing of a blocked store. */
  #noteWrite(saved: boolean): void {
    if (saved) this.#store.isBlocked = false
    this.#store.isBehind = !this.scores.saved
  }
}
