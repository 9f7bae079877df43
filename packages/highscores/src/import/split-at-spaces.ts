import { isNameKey, isScoreKey } from './layout.js'
import { isNumeric, isWord } from './numbers.js'

/** As in "ADA: 3500" and "ADA - 3500". */
const LEAD_TO_SCORE = /(:| [-–=])$/

const wordsOf = (line: string): string[] => line.trim().split(/\s+/)

/** Whether a line with no separator is a row all the same. "3 500" is one number. */
export function isSpacedRow(line: string): boolean {
  return wordsOf(line).some(isNumeric) && wordsOf(line).some(isWord)
}

/** Headings have a cell each. Any other line of words is a title. */
function splitWords(line: string): string[] {
  const namesColumns = (cells: string[]): boolean => cells.some(isScoreKey) && cells.some(isNameKey)
  return [line.split(/\s{2,}/), wordsOf(line)].find(namesColumns) ?? [line]
}

/** Each number is a cell, and so is each run of words between them, as a name may have spaces. */
export function splitAtSpaces(line: string): string[] {
  const words = wordsOf(line)
  if (line.startsWith('#')) return [line]
  if (!words.some(isNumeric)) return splitWords(line)
  const runs: string[][] = []
  for (const [place, word] of words.entries()) {
    if (isWord(word) && isWord(words[place - 1])) runs[runs.length - 1].push(word)
    else runs.push([word])
  }
  return runs.map((run) => run.join(' ').replace(LEAD_TO_SCORE, ''))
}
