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
  canSave = true

  private constructor({ title, waveName }: TablePlan, scores: HighScores<RowData>) {
    this.title = title
    this.waveName = waveName
    this.scores = scores
  }

  static async open(plan: TablePlan, storage: ScoreStorage): Promise<ScoreTable> {
    const scores = await HighScores.open<RowData>({
      storage,
      timeout: TIMEOUT_MS,
      defaults: plan.defaults.map(([name, score, wave]) => ({ name, score, data: { wave } })),
    })
    const table = new ScoreTable(plan, scores)
    await table.refresh()
    return table
  }

  get rows(): readonly Row[] {
    return this.scores.entries
  }

  async refresh(): Promise<void> {
    this.canSave = (await this.scores.refresh()).saved
  }

  async enter({ id, name, score, wave, recording }: NewRow): Promise<void> {
    await this.refresh()
    // A game can come here again, from a second tab or with more points. It keeps one row, the best.
    const earlier = this.rows.find((row) => row.id === id)
    if (earlier && (earlier.score - score || (earlier.data?.wave ?? 0) - wave) >= 0) return
    if (earlier) await this.scores.remove(id)

    const data = { wave, recording }
    const fits = new Blob([JSON.stringify(data)]).size <= MAX_DATA_BYTES
    const { rank, saved } = await this.scores.submit({ id, name, score, data: fits ? data : { wave } })
    if (rank !== null && !saved && this.canSave && recording) {
      // The store works but refused this row: it may be nearly full, and have room for the score alone.
      await this.scores.remove(id)
      await this.scores.submit({ id, name, score, data: { wave } })
    }
    await this.refresh()
  }

  async rename(id: string, name: string): Promise<void> {
    await this.scores.rename(id, name)
    await this.refresh()
  }
}
