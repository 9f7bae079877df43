import { DataSet, englishDataset, englishRecommendedTransformers, pattern, RegExpMatcher } from 'obscenity'

const words = new DataSet<{ originalWord: string }>()
  .addAll(englishDataset)
  .addPhrase((phrase) => phrase.addPattern(pattern`hitler`).addPattern(pattern`|nazi|`))
const matcher = new RegExpMatcher({ ...words.build(), ...englishRecommendedTransformers })

/** People's names that the list would take for something else. Each passes only as a whole word. */
const REAL_NAMES =
  `analia analisa annalise anusha anushka cuma cumhur cummings cummins dickinson dickson dikshit
  fagan fagin fukuda fukui fukushima harshit penistone shital vandyke wankel`.split(/\s+/)

/** What stands between the letters of a word that is spelled out, as in "A.B.C". */
const SPELLING_GAPS = /(?<=(?<!\p{L})\p{L})[\s._-]+(?=\p{L}(?!\p{L}))/gu

export function isOffensive(name: string): boolean {
  const text = name
    .toLowerCase()
    .replace(/\p{DI}/gu, '')
    .replace(SPELLING_GAPS, '')
    .replace(/\p{L}+/gu, (word) => (REAL_NAMES.includes(word) ? '' : word))
  return matcher.hasMatch(text)
}
