/** A flag, or a code point with the accents, skin tones, tags and joined emoji that follow it. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d\p{ExtPict}?)*/gsu

/** Splits text into what a reader takes for single characters. */
export function characters(text: string): string[] {
  // React Native has no Segmenter.
  if (!globalThis.Intl?.Segmenter) return text.match(CHARACTER) ?? []
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
}
