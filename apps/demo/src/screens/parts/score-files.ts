import { parseScores } from '@retro/highscores'
import type { Host } from '../shell/screen.js'

const MAX_SCORE_FILE_BYTES = 10 * 2 ** 20

export function exportScores({ services: { table, files } }: Host): void {
  files.save('deadbolt-scores.json', JSON.stringify(table.rows))
}

export async function importScores(host: Host, file: Blob): Promise<void> {
  const { table } = host.services
  const before = new Set(table.rows.map(({ id }) => id))
  try {
    if (file.size > MAX_SCORE_FILE_BYTES) throw new Error('the file is over 10 MB')
    const { missed } = await table.scores.import(parseScores(await file.text()))
    await table.refresh()
    const added = table.rows.filter(({ id }) => !before.has(id)).length
    const tooLow = missed > 0 ? ` Too low for it: ${missed}.` : ''
    const unsaved = table.canSave ? '' : ' They could not be saved.'
    host.notify(`Imported. New rows in the table: ${added}.${tooLow}${unsaved}`)
  } catch (error) {
    host.notify(`Nothing was imported: ${(error as Error).message}.`)
  }
}
