import { characters } from './characters.js'

const MAX_NAME_CHARACTERS = 32
/** Room for 32 of the longest emoji, but not for endless piles of accents. */
const MAX_NAME_UNITS = 512

/** Control codes, line breaks, half surrogates, and the marks that reverse the text after them. */
const CONTROL = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u
/** Anything but spaces, bare accents, zero-width characters and the blank Braille cell. */
const VISIBLE = /[^\s\p{M}\p{DI}\u2800]/u

export function isName(text: string): boolean {
  const name = text.trim()
  // Counting characters is slow, and only a long name needs it.
  const fits =
    name.length <= MAX_NAME_CHARACTERS ||
    (name.length <= MAX_NAME_UNITS && characters(name).length <= MAX_NAME_CHARACTERS)
  return fits && VISIBLE.test(name) && !CONTROL.test(name)
}
