import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs'
import { mkdir, open, readdir, rename, rm, unlink, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { checkNonEmpty, fail } from '@retro/core'
import pLimit from 'p-limit'
import type { ScoreStorage } from './common/types.js'

const RECORD_FILE = /^([a-z0-9-]{1,64})\.highscore\.json$/

/** Bounds the open files of all stores together, as the system's limit is for the whole process. */
const limit = pLimit(32)
const utf8 = new TextDecoder()

const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT'

async function keysIn(folder: string): Promise<string[]> {
  try {
    return (await readdir(folder)).flatMap((file) => RECORD_FILE.exec(file)?.[1] ?? [])
  } catch (error) {
    if (isMissing(error)) return []
    throw error
  }
}

/** Null if the file has gone. Empty if it cannot be read just now, as when a virus scanner holds it. */
function readText(file: string): Promise<string | null> {
  // The callback form takes half the time of the one in fs/promises.
  return new Promise((done) => {
    readFile(file, (error, bytes) => {
      if (error) done(isMissing(error) ? null : '')
      else done(utf8.decode(bytes))
    })
  })
}

/** A new or deleted file outlasts a power cut only once its folder is flushed, which Windows does not offer. */
async function flush(folder: string): Promise<void> {
  if (process.platform === 'win32') return
  const handle = await open(folder)
  await handle.sync().finally(() => handle.close())
}

async function replaceFile(file: string, text: string): Promise<void> {
  const draft = `${file}.${randomUUID()}.tmp`
  await mkdir(dirname(file), { recursive: true })
  try {
    await writeFile(draft, text, { flush: true })
    await rename(draft, file)
  } catch (error) {
    await rm(draft, { force: true })
    throw error
  }
  await flush(dirname(file))
}

async function removeFile(file: string): Promise<void> {
  try {
    await unlink(file)
    await flush(dirname(file))
  } catch (error) {
    if (!isMissing(error)) throw error
  }
}

/**
 * The store for Node and Electron: a file `KEY.highscore.json` for each record, in a folder that is made at the first
 * write. Processes can share it; call the table's `refresh` to see what the others wrote. All such stores together hold
 * at most 32 files open. A file that cannot be read just now, as when a virus scanner holds it, is skipped.
 */
export function directory(path: string): ScoreStorage {
  const folder = resolve(checkNonEmpty('path', path))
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
        await Promise.all(unread.map(async (key) => texts.set(key, await limit(readText, fileOf(key)))))
      }
    },
    put: async (key, record) => limit(replaceFile, fileOf(key), record),
    remove: async (key) => limit(removeFile, fileOf(key)),
  }
}
