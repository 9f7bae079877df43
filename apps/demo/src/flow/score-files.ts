import { parseScores } from '@retro/highscores'
import type { App } from './app.js'

const MAX_SCORE_FILE_BYTES = 10 * 2 ** 20

export function exportScores({ services: { table, files } }: App): void {
  files.save('deadbolt-scores.json', JSON.stringify(table.rows))
}

export async function importScores(app: App, file: Blob): Promise<void> {
  const { table } = app.services
  const before = new Set(table.rows.map(({ id }) => id))
  try {
    if (file.size > MAX_SCORE_FILE_BYTES) throw new Error('the file is over 10 MB')
    const { saved } = await table.scores.import(parseScores(await file.text()))
    await table.refresh()
    const added = table.rows.filter(({ id }) => !before.has(id)).length
    app.notify(`Imported. New rows in the table: ${added}.${saved ? '' : ' They could not be saved.'}`)
  } catch (error) {
    app.notify(`Nothing was imported: ${(error as Error).message}.`)
  }
}
