import { randomUUID } from 'node:crypto'
import { mkdir, open, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { checkNonEmpty, fail } from './check.js'
import type { ScoreStorage } from './types.js'

const RECORD_FILE = /^([a-z0-9-]{1,64})\.highscore\.json$/

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code

async function keysIn(folder: string): Promise<string[]> {
  try {
    return (await readdir(folder)).flatMap((file) => RECORD_FILE.exec(file)?.[1] ?? [])
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return []
    throw error
  }
}

/** Null if the file has gone. */
async function readText(file: string): Promise<string | null> {
  try {
    return new TextDecoder().decode(await readFile(file))
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return null
    // One file that cannot be opened counts as a damaged record, not as a broken store.
    if (codeOf(error) === 'EACCES' || codeOf(error) === 'EISDIR') return ''
    throw error
  }
}

/** A new or deleted file outlasts a power cut only once its folder is flushed, which Windows does not offer. */
async function flush(folder: string): Promise<void> {
  if (process.platform === 'win32') return
  const handle = await open(folder)
  await handle.sync().finally(() => handle.close())
}

/**
 * The store for Node and Electron: a file `KEY.highscore.json` for each record, in a folder that is made at
 * the first write. Processes can share it; call the table's `refresh` to see what the others wrote.
 */
export function directory(path: string): ScoreStorage {
  checkNonEmpty('path', path)
  const folder = resolve(path)
  const fileOf = (key: string): string => {
    const file = `${key}.highscore.json`
    if (!RECORD_FILE.test(file)) fail('key', 'a match for [a-z0-9-]{1,64}', key, typeof key === 'string')
    return join(folder, file)
  }

  return {
    // Files come and go while they are read. Going on until a listing holds nothing new gives one moment's state.
    async list() {
      const texts = new Map<string, string | null>()
      for (;;) {
        const keys = await keysIn(folder)
        const unread = keys.filter((key) => !texts.has(key))
        if (unread.length === 0) {
          return keys
            .map((key) => [key, texts.get(key)])
            .filter((pair): pair is [string, string] => pair[1] !== null)
        }
        await Promise.all(unread.map(async (key) => texts.set(key, await readText(fileOf(key)))))
      }
    },
    async put(key, record) {
      const file = fileOf(key)
      const draft = `${file}.${randomUUID()}.tmp`
      await mkdir(folder, { recursive: true })
      try {
        await writeFile(draft, record, { flush: true })
        await rename(draft, file)
      } catch (error) {
        await rm(draft, { force: true })
        throw error
      }
      await flush(folder)
    },
    async remove(key) {
      try {
        await rm(fileOf(key))
        await flush(folder)
      } catch (error) {
        if (codeOf(error) !== 'ENOENT') throw error
      }
    },
  }
}
