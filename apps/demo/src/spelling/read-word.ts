import { fontHas } from '../platform/font-coverage.js'

/** The most characters that a word may have. */
export const MAX_WORD_LENGTH = 24

const OPENING = /^["“”„«»‹›([*_`¿¡·-]+/
const CLOSING = /(?<!["“”«»‹›)\]*_`.!?:])["“”«»‹›)\]*_`.!?:]+$/
const SINGLE_QUOTED = /^['‘’‚](.+)['‘’]$/
const WORD_CHARACTER = /[\p{L}\p{M}'’·-]/u

/**
 * Turns one typed word into the word to play, or says why it cannot be played. The word is in lower case:
 * the font squashes accented capitals to the height of small letters, and has no capital ß.
 */
export function readWord(typed: string): { word: string } | { reason: string } {
  const word = unwrap(unwrap(typed).replace(SINGLE_QUOTED, '$1'))
    .replace(/‘/g, '’')
    .toLowerCase()
    .normalize('NFC')
  for (const character of word) {
    if (/\d/.test(character)) return { reason: 'has a digit' }
    if (!WORD_CHARACTER.test(character)) return { reason: `"${character}" is not a letter` }
    if (!fontHas(character)) return { reason: `the font has no "${character}"` }
  }
  return word.length > MAX_WORD_LENGTH ? { reason: `over ${MAX_WORD_LENGTH} letters` } : { word }
}

function unwrap(text: string): string {
  return text.replace(OPENING, '').replace(CLOSING, '')
}
