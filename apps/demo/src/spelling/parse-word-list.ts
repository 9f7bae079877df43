import { CHOICE_COUNT } from '@retro/deadbolt'
import { listEntries } from './list-entries.js'
import { readWord } from './read-word.js'

/** A line, or a part of one, that gave no word. */
export interface Skipped {
  /** Counts from 1. */
  line: number
  /** What was left out, cut to 40 characters. It may hold characters that the font lacks. */
  text: string
  reason: string
}

/** A teacher's list, ready to play. */
export interface WordList {
  /** Five or more different words in the order typed: lower case, NFC, one UTF-16 unit to a character. */
  words: string[]
  skipped: Skipped[]
}

const MAX_QUOTE_LENGTH = 40
const SKIPPED_IN_MESSAGE = 2

/**
 * Reads a spelling list as it was typed, pasted or saved from a spreadsheet. Repeats count once.
 * Throws an Error, worded for the teacher, if the text is not UTF-8 or has under five words.
 */
export function parseWordList(text: string): WordList {
  checkText(text)
  const words = new Map<string, string>()
  const skipped: Skipped[] = []
  const lines = listEntries(cleanLines(text))
  // Turkish pairs I with ı and İ with i, which toLowerCase does not know.
  const isTurkish = lines.flat().some((entry) => !entry.reason && /[ıİ]/.test(entry.text))
  for (const [index, entries] of lines.entries()) {
    for (const entry of entries) {
      const typed = isTurkish ? entry.text.replace(/I/g, 'ı').replace(/İ/g, 'i') : entry.text
      const result = entry.reason ? { reason: entry.reason } : readWord(typed)
      if ('reason' in result) {
        skipped.push({ line: index + 1, text: shorten(entry.text), reason: result.reason })
      } else {
        const key = result.word.replace(/[’ʼ]/g, "'")
        if (!words.has(key)) words.set(key, result.word)
      }
    }
  }
  if (words.size < CHOICE_COUNT) throw new Error(tooFewMessage(words.size, skipped))
  return { words: [...words.values()], skipped }
}

function checkText(text: string): void {
  if (text.includes('\ufffd') || text.includes('\0') || text.startsWith('{\\rtf')) {
    throw new Error('The file is not plain UTF-8 text. Save it as UTF-8 (.txt or .csv), or paste the words.')
  }
}

/** Undoes what word processors and PDFs do to text: ligatures, split accents, odd spaces and invisible marks. */
function cleanLines(text: string): string[] {
  return text
    .replace(/\p{Cf}|\ufe0f/gu, '')
    .replace(/^```.*/gm, '')
    .replace(/´|(?<=\p{L})`(?=\p{L})/gu, "'")
    .replace(/(\p{M}{4})\p{M}+/gu, '$1') // normalize takes minutes over a huge pile of accents
    .normalize('NFKC')
    .replace(/\u2010/g, '-')
    .replace(/ {2,}/g, ' ')
    .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/)
}

function shorten(text: string): string {
  const characters = Array.from(text.slice(0, 2 * MAX_QUOTE_LENGTH + 1).replace(/\t/g, ' '))
  return characters.length > MAX_QUOTE_LENGTH
    ? `${characters.slice(0, MAX_QUOTE_LENGTH - 1).join('')}…`
    : characters.join('')
}

function tooFewMessage(found: number, skipped: readonly Skipped[]): string {
  const named = skipped
    .slice(0, SKIPPED_IN_MESSAGE)
    .map(({ line, text, reason }) => ` Skipped line ${line}, "${text}": ${reason}.`)
  const more = skipped.length > named.length ? ` ${skipped.length - named.length} more skipped.` : ''
  return `A list needs ${CHOICE_COUNT} different words, and this has ${found}.${named.join('')}${more}`
}
