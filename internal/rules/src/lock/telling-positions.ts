/**
 * The fewest positions whose letters tell `word` from all its `rivals`, which are other words of its length.
 * Among equally few, those earliest in `positions` win.
 */
export function tellingPositions(
  word: string,
  rivals: readonly string[],
  positions: readonly number[],
): number[] {
  const search = (left: readonly string[], budget: number): number[] | undefined => {
    if (left.length === 0) return []
    if (budget === 0) return undefined
    for (const position of positions) {
      if (left[0][position] === word[position]) continue
      const stillFitting = left.filter((rival) => rival[position] === word[position])
      const rest = search(stillFitting, budget - 1)
      if (rest) return [position, ...rest]
    }
    return undefined
  }

  for (let budget = 0; budget <= rivals.length; budget++) {
    const found = search(rivals, budget)
    if (found) return found
  }
  throw new RangeError(`words must all differ, got "${word}" twice`)
}
