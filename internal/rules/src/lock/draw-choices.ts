import type { Random } from '@retro/seeded-maze'

/**
 * Draws as many different words as `groupSizes` adds up to, `first` among them. As far as the list allows
 * they have its length, and form groups of those sizes, each with a letter of its own at `position`.
 */
export function drawChoices(
  words: readonly string[],
  first: string,
  position: number,
  groupSizes: readonly number[],
  random: Random,
): string[] {
  const count = groupSizes.reduce((sum, size) => sum + size)
  const chosen: string[] = []
  const add = (from: readonly string[], most: number): void => {
    if (most === 0) return
    const unused = from.filter((word) => !chosen.includes(word))
    chosen.push(...random.sample(unused, Math.min(most, unused.length)))
  }

  const sameLength = words.filter((word) => word.length === first.length)
  let ungrouped = sameLength
  for (const size of groupSizes) {
    if (ungrouped.length === 0) break
    const leader = chosen.length === 0 ? first : random.pick(ungrouped)
    const letter = leader.charCodeAt(position)
    chosen.push(leader)
    add(
      ungrouped.filter((word) => word.charCodeAt(position) === letter),
      size - 1,
    )
    ungrouped = ungrouped.filter((word) => word.charCodeAt(position) !== letter)
  }

  // The list is short or alike. Fill up without growing the first group if possible, and nearest lengths first.
  if (chosen.length < count) {
    add(
      sameLength.filter((word) => word[position] !== first[position]),
      count - chosen.length,
    )
  }
  const longest = chosen.length < count ? words.reduce((most, word) => Math.max(most, word.length), 0) : -1
  for (let gap = 0; gap <= longest && chosen.length < count; gap++) {
    add(
      words.filter((word) => Math.abs(word.length - first.length) === gap),
      count - chosen.length,
    )
  }
  return chosen
}
