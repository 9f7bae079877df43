import { INK } from '../art/colours.js'
import type { Painter } from '../render/painter.js'
import type { ReadOnly } from '../render/read-only.js'
import type { Row, ScoreTable } from './score-table.js'

export const ROW_PITCH = 12
const COLUMN = { rank: 14, name: 30, score: 188, wave: 236 }
const NAME_WIDTH = 12
const SCORE_WIDTH = 7
const WAVE_WIDTH = 4

function clip(text: string, width: number): string {
  const characters = [...text.normalize()]
  return characters.length > width ? `${characters.slice(0, width - 1).join('')}…` : characters.join('')
}

export function drawColumnHeads(paint: Painter, { waveName }: ReadOnly<ScoreTable>, y: number): void {
  paint.text('NAME', COLUMN.name, y, { colour: INK.dim })
  paint.text('SCORE', COLUMN.score, y, { colour: INK.dim, align: 'right' })
  paint.text(waveName, COLUMN.wave, y, { colour: INK.dim, align: 'right' })
}

/** An imported row may have no wave, or anything at all in its place. */
export function waveOf({ data }: ReadOnly<Row>): string {
  return typeof data?.wave === 'number' ? `${data.wave}` : '-'
}

export function drawRow(paint: Painter, row: ReadOnly<Row>, index: number, y: number): void {
  const colour = row.isDefault ? INK.dim : INK.white
  paint.text(`${index + 1}`, COLUMN.rank, y, { colour: INK.gold })
  paint.text(clip(row.name, NAME_WIDTH), COLUMN.name, y, { colour })
  paint.text(clip(`${row.score}`, SCORE_WIDTH), COLUMN.score, y, { colour, align: 'right' })
  paint.text(clip(waveOf(row), WAVE_WIDTH), COLUMN.wave - 12, y, { colour, align: 'right' })
}

export function drawSavingWarning(
  paint: Painter,
  { canSave, isRetrying }: ReadOnly<ScoreTable>,
  y: number,
): void {
  if (!canSave && !isRetrying) paint.line('SCORES ARE NOT SAVED HERE', y, INK.red)
}
