import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Recorder } from '@retro/replay'
import Sqlite from 'libsql'
import { onTestFinished } from 'vitest'
import { Caller } from '../testing/caller.js'
import { darts } from '../testing/darts.js'
import { runToEnd, spawnServing } from '../testing/program.js'
import { readerOf, scratch, serveInTest } from '../testing/serving.js'

export { scratch }

export const BIN = fileURLToPath(new URL('../bin.js', import.meta.url))
export const BOARDS = fileURLToPath(new URL('../testing/boards.js', import.meta.url))

export const { read, namesOn } = readerOf('main')

export const serveHere = (options, boardsFile = BOARDS) => serveInTest(boardsFile, options)

export async function serveApart(env, ...args) {
  const server = await spawnServing([BIN, 'serve', BOARDS, '--port', '0', '--workers', '1', ...args], env)
  onTestFinished(async () => void (await server.end()))
  return server
}

export const command = (env, verb, ...args) => runToEnd([BIN, verb, BOARDS, ...args], env)

export function folderWith(files) {
  const folder = scratch('folder')
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  return folder
}

export class Player extends Caller {
  submit(url, fields, headers) {
    return this.post(url, 'submit', { score: 1, ...fields }, headers)
  }

  /** A game of darts, which is worth 60 after so many idle steps. */
  run(setup, idle = 0) {
    const run = new Recorder(darts, { seed: 'any', player: this.id, ...setup })
    while (!run.game.result) run.step({ throws: run.steps >= idle, aim: 20 })
    return run.replay()
  }
}

export const padded = (bytes) => ({ data: 'x'.repeat(bytes) })

/** Uses up a player's 300 points, with 150 KiB that two periods store. */
export const spendAnHour = (player, url, headers) => player.submit(url, padded(150 * 1024), headers)

/** Makes writes to a table fail, as on a full disk, until the function that it returns is called. */
export function breakWrites(database, table = 'retro_rows', when = 'true') {
  const sqlite = new Sqlite(database)
  onTestFinished(() => void sqlite.close())
  sqlite.exec(
    `CREATE TRIGGER broken BEFORE INSERT ON ${table} WHEN ${when} BEGIN SELECT RAISE(ABORT, 'full'); END`,
  )
  return () => sqlite.exec('DROP TRIGGER broken')
}
