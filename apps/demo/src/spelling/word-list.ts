import { fontHas } from '../art/font-coverage.js'

const MAX_WORD_LENGTH = 24
export const MAX_NAME_LENGTH = 32

export interface WordList {
  /** Also the name of its table's store. It stays when the list is edited. */
  id: string
  name: string
  /** Five or more, all different, exactly as they are shown and asked. */
  words: string[]
}

/** One from a link or the form has no id yet. */
export type NewList = Omit<WordList, 'id'> & { id?: string }

/** The same for the same words in any order. */
export function fingerprint(words: readonly string[]): string {
  return [...words].sort().join('\n')
}

/** Undoes only what cannot be seen: split accents, ligatures, odd spaces and invisible marks. */
export function tidy(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/(\p{M}{4})\p{M}+/gu, '$1') // normalize takes minutes over a huge pile of accents
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/\s+/g, ' ')
    .normalize()
    .trim()
}

/** Why the lock cannot ask this word, if it cannot. */
export function wordProblem(word: string): string | undefined {
  if (!/\p{L}/u.test(word)) return 'has no letters'
  if (word.length > MAX_WORD_LENGTH) return `is over ${MAX_WORD_LENGTH} letters`
  // An asterisk stands for a hidden letter.
  const stranger = [...word].find((character) => character === '*' || !fontHas(character))
  return stranger && `has "${stranger}", which the game cannot show`
}
