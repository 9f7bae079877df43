import { parseWordList, type WordList } from './parse-word-list.js'

export const MAX_WORD_LIST_BYTES = 2 ** 20

/** Reads a file, or pasted text. One that is too big is refused unread. */
export async function readWordList(list: Blob): Promise<WordList> {
  if (list.size > MAX_WORD_LIST_BYTES) throw new Error('The list is over 1 MB. Use a shorter one.')
  return parseWordList(await list.text())
}
