export function winnerVerdict(scores: readonly number[]): string | undefined {
  if (scores.length === 1) return undefined
  const lead = scores[0] - scores[1]
  return lead === 0 ? 'A draw' : `Player ${lead > 0 ? 1 : 2} wins by ${Math.abs(lead)}`
}
