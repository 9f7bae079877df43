import type { Recording } from '@retro/deadbolt'
import { HighScores, type ScoreEntry, type ScoreStorage } from '@retro/highscores'

/** An imported row may have neither, or anything at all in their place. */
export interface RowData {
  wave?: number
  recording?: Recording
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

const MAX_DATA_BYTES = 64 * 1024
const TIMEOUT_MS = 3000

/** One of the game's score tables, and whether its store is working. */
export class ScoreTable {
  readonly title: string
  /** What a row's wave counts. */
  readonly waveName: string
  readonly scores: HighScores<RowData>
  /** False while the store is blocked or something is waiting to be saved. */
  canSave: boolean

  private constructor({ title, waveName }: TablePlan, scores: HighScores<RowData>, canSave: boolean) {
    this.title = title
    this.waveName = waveName
    this.scores = scores
    this.canSave = canSave
  }

  static async open(plan: TablePlan, storage: ScoreStorage): Promise<ScoreTable> {
    let isBlocked = false
    const scores = await HighScores.open<RowData>({
      storage,
      timeout: TIMEOUT_MS,
      defaults: plan.defaults.map(([name, score, wave]) => ({ name, score, data: { wave } })),
      onProblem({ kind, message }) {
        isBlocked ||= kind === 'list'
        console.warn(message)
      },
    })
    return new ScoreTable(plan, scores, !isBlocked)
  }

  get rows(): readonly Row[] {
    return this.scores.entries
  }

  async refresh(): Promise<void> {
    this.canSave = (await this.scores.refresh()).saved
  }

  /** A game can come here again, from a second tab or with more points. Its id keeps one row, the best. */
  async enter({ id, name, score, wave, recording }: NewRow): Promise<void> {
    const isFirst = !this.rows.some((row) => row.id === id)
    const data = { wave, recording }
    const fits = new Blob([JSON.stringify(data)]).size <= MAX_DATA_BYTES
    const { rank, saved } = await this.scores.submit({ id, name, score, data: fits ? data : { wave } })
    if (rank !== null && !saved && isFirst && this.canSave && recording) {
      // A store that worked until now may be nearly full, and have room for the score alone.
      await Promise.all([this.scores.remove(id), this.scores.submit({ id, name, score, data: { wave } })])
    }
    this.#noteWrite(saved)
  }

  async rename(id: string, name: string): Promise<void> {
    const { saved } = await this.scores.rename(id, name)
    this.#noteWrite(saved)
  }

  /** A score that misses the table writes nothing, and so says nothing of a blocked store. */
  #noteWrite(saved: boolean): void {
    this.canSave = this.scores.saved && (this.canSave || saved)
  }
}
