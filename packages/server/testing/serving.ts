import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type ServeOptions, serve } from '@retro/server/node'
import { onTestFinished } from 'vitest'

export function scratch(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'retro-server-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return join(folder, name)
}

/** A server in this process, which starts sooner and shares the test's clock. */
export async function serveInTest(boardsFile: string, options?: ServeOptions) {
  const logged: string[] = []
  const log = { write: (line: string) => logged.push(line) }
  const server = await serve(boardsFile, {
    port: 0,
    workers: 1,
    database: scratch('board.db'),
    log,
    ...options,
  })
  onTestFinished(server.stop)
  return { url: server.url, logged }
}

/** Reads, of this board unless their query names another. */
export function readerOf(board: string) {
  const read = async (url: string, route: string, query?: object) =>
    (await fetch(`${url}api/${route}?${new URLSearchParams({ board, ...query })}`)).json()
  return {
    read,
    namesOn: async (url: string, query?: object) =>
      (await read(url, 'top', query)).entries.map(({ name }: { name: string }) => name),
  }
}
