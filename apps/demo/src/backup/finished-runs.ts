import type { FinishedRun, KeptRun } from '../play/index.js'

/**
 * Whether a saved game is an earlier copy of one that has ended. A row of it says so by its points, and else the
 * record of its end by its time. A copy that has been played further is a game of its own.
 */
export function hasEnded(
  { id, status, savedAt, recording }: KeptRun,
  rows: readonly { id?: string; score: number }[],
  finished: readonly FinishedRun[],
): boolean {
  if (status !== 'playing') return false
  const finalScores = rows.filter((row) => row.id?.startsWith(`${id}:`)).map(({ score }) => score)
  return finalScores.length > 0
    ? Math.max(...recording.scores) <= Math.max(...finalScores)
    : finished.some((end) => end.id === id && end.savedAt >= savedAt)
}
