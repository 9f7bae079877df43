import type { Line } from '../shell/sheet.js'

const WORDS_SHOWN = 200
export function wordLines(words: readonly string[]): Line[] {
  const more = words.length > WORDS_SHOWN ? ` and ${words.length - WORDS_SHOWN} more` : ''
  return [{ text: `${words.slice(0, WORDS_SHOWN).join(', ')}${more}` }]
}
