// A stored format, described in docs/stored-formats.md.
import { createHash } from 'node:crypto'
import { createReadStream, createWriteStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { checkVersion } from '@retro/core'

const FORMAT = 'retro-backup'
const VERSION = 1
const HEAD_BYTES = 64

/** A backup that is not in pages is a copy of one kind of database, and goes back only into that kind. */
export type BackupKind = 'pages' | 'SQLite' | 'Redis'

export interface Page {
  board: string
  page: string
}

/** By a file's first bytes. A SQLite database is a backup of itself. */
export function kindOf(bytes: Buffer): BackupKind | undefined {
  const head = bytes.toString('latin1', 0, HEAD_BYTES)
  if (head.startsWith('SQLite format 3')) return 'SQLite'
  if (head.includes('\x06format"\x17deadbolt-redis-backup')) return 'Redis'
  return head.replace(/^\xef\xbb\xbf/, '').startsWith(`{"format":"${FORMAT}"`) ? 'pages' : undefined
}

export async function kindOfFile(file: string): Promise<BackupKind> {
  const kind = kindOf(await buffer(createReadStream(file, { end: HEAD_BYTES })))
  if (!kind) throw new Error(`${file} is not a backup`)
  return kind
}

const lastLine = (sha256: string): string => JSON.stringify({ sha256 })

export function writePages(file: string, pages: AsyncIterable<Page>): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    const hash = createHash('sha256')
    function hashed(line: string): string {
      hash.update(line)
      return `${line}\n`
    }
    yield hashed(JSON.stringify({ format: FORMAT, version: VERSION }))
    for await (const { board, page } of pages) yield hashed(`${JSON.stringify(board)}\t${page}`)
    yield `${lastLine(hash.digest('hex'))}\n`
  }
  return pipeline(lines, createWriteStream(file))
}

/** Not by `readline`, which reads up to 1,024 lines ahead, and so a gigabyte. */
async function* linesOf(file: string): AsyncGenerator<string> {
  let begun = ''
  for await (const chunk of createReadStream(file, 'utf8')) {
    const lines: string[] = chunk.split('\n')
    lines[0] = begun + lines[0]
    begun = `${lines.pop()}`
    yield* lines
  }
  yield begun
}

/** It throws after the last page, unless the file is whole. */
export async function* readPages(file: string): AsyncGenerator<Page> {
  const hash = createHash('sha256')
  let isWhole = false
  let isFirst = true
  try {
    for await (const text of linesOf(file)) {
      // An editor may have added a byte order mark, carriage returns or a blank line.
      const line = text.trim()
      if (!line) continue
      isWhole = line === lastLine(hash.copy().digest('hex'))
      hash.update(line)
      const tab = line.indexOf('\t')
      if (isFirst) checkVersion('backup', JSON.parse(line), VERSION)
      else if (tab > 0) yield { board: JSON.parse(line.slice(0, tab)), page: line.slice(tab + 1) }
      isFirst = false
    }
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    isWhole = false
  }
  if (!isWhole) throw new Error(`${file} is cut short or damaged`)
}
