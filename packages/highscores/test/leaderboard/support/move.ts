import { randomUUID } from 'node:crypto'
import { readBoard, stageBoard, swapBoards } from '../../../src/leaderboard.js'

/** `between` is awaited after each page. */
export async function pagesOf(store, name, between = () => {}) {
  const pages = []
  let cursor: string | undefined
  do {
    const read = await readBoard(store, name, cursor)
    pages.push(read.page)
    cursor = read.cursor
    await between()
  } while (cursor)
  return pages
}

export async function restore(store, pages) {
  const id = randomUUID()
  const names = []
  for (const page of pages) names.push(await stageBoard(store, id, page))
  await swapBoards(store, id, names)
  return store
}

export const move = async (name, from, to) => restore(to, await pagesOf(from, name))
