/** First and last code points of each run of glyphs in the font's four subsets. */
const RUNS: readonly (readonly [number, number])[] = [
  [0x20, 0x7e], // ASCII
  [0xa0, 0xac], // Latin-1, less the soft hyphen, which browsers do not draw
  [0xae, 0x148],
  [0x14a, 0x161], // Latin Extended-A, less ŉ, Ţ and ţ
  [0x164, 0x17f],
  [0x384, 0x38a], // Greek
  [0x38e, 0x3a1],
  [0x3a3, 0x3ce],
  [0x400, 0x45f], // Cyrillic
]
const SINGLES = 'ƒȚțʼˆˇˉˊˋ˗˚˜˝ͺ\u037eΌҐґҰұ–—‘’‚“”„†•…‹›⁄€₮₯₴₸₽№™↑↓∕'

/**
 * Whether the latin, latin-ext, greek or cyrillic subset of Press Start 2P draws this one character in a cell
 * of its own. Combining accents do not count, so normalise to NFC first.
 */
export function fontHas(character: string): boolean {
  if (character.length !== 1) return false
  const code = character.charCodeAt(0)
  return RUNS.some(([first, last]) => code >= first && code <= last) || SINGLES.includes(character)
}
