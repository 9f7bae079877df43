import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { BEGINNER, HEIST_RULES, playOut } from '@retro/rules'
import Sqlite from 'libsql'
import { onTestFinished } from 'vitest'
import { createLog } from '../src/log.js'
import { startServer } from '../src/server.js'
import { DEFAULTS } from '../src/settings.js'
import { paddedRun } from '../testing/player.js'
import { BARE_GAME, MAIN, spawnServer } from '../testing/server-process.js'

export function scratch(name) {
  const folder = mkdtempSync(join(tmpdir(), 'deadbolt-server-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return join(folder, name)
}

/** A server in this process, which starts sooner and shares the test's clock. */
export async function serveHere(settings = {}) {
  const logged = []
  const server = await startServer(
    { ...DEFAULTS, port: 0, workers: 1, game: BARE_GAME, database: scratch('board.db'), ...settings },
    createLog({ write: (line) => logged.push(line) }),
  )
  onTestFinished(server.stop)
  return { url: server.url, logged }
}

export async function serveApart(env, ...args) {
  const server = await spawnServer(['--game', BARE_GAME, '--workers', '1', ...args], env)
  onTestFinished(async () => void (await server.end()))
  return server
}

/** Runs a command of the built server. */
export const command = (env, ...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [MAIN, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    ),
  )

export const read = async (url, route, query = {}) =>
  (await fetch(`${url}api/${route}?${new URLSearchParams({ board: 'heist', ...query })}`)).json()

export const namesOn = async (url, query) => (await read(url, 'top', query)).entries.map(({ name }) => name)

/** A run that is given up at its first tick. */
export const givenUp = ({ id }, game) =>
  playOut({
    rules: HEIST_RULES,
    seed: 'any',
    player: id,
    skills: [BEGINNER],
    until: () => true,
    ...game,
  }).toRecording()

export const idleFor = (minutes) => `a${(minutes * 3600).toString(36).toUpperCase()}`

/** Uses up a player's 300 points, with a run of 150 KiB that two periods store. */
export function spendAnHour(player, url, headers) {
  const data = paddedRun(player.id, 150 * 1024)
  return player.post(url, 'submit', { score: data.scores[0], data }, headers)
}

/** Makes writes to a table fail, as on a full disk, until the function that it returns is called. */
export function breakWrites(database, table = 'retro_rows', when = 'true') {
  const sqlite = new Sqlite(database)
  onTestFinished(() => void sqlite.close())
  sqlite.exec(
    `CREATE TRIGGER broken BEFORE INSERT ON ${table} WHEN ${when} BEGIN SELECT RAISE(ABORT, 'full'); END`,
  )
  return () => sqlite.exec('DROP TRIGGER broken')
}
