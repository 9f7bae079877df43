import type { ScoreTable } from './score-table.js'

export function describeSaving({ canSave, isRetrying }: ScoreTable): string {
  if (isRetrying) return 'Not saved yet: trying again. '
  return canSave ? '' : 'Scores are not saved here. '
}

export function describeRows({ title, rows }: ScoreTable): string {
  return `${title}. ${rows.map(({ name, score }, index) => `${index + 1}: ${name}, ${score}.`).join(' ')}`
}
