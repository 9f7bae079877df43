import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { Leaderboard } from '@retro/highscores/leaderboard'
import { sqliteRanks } from '@retro/highscores/sqlite'
import Sqlite from 'libsql'
import { expect, onTestFinished, test } from 'vitest'
import { readPages, writePages } from '../../src/node/backup/backup-file.js'
import { runToEnd } from '../../testing/program.js'
import { BIN, BOARDS, command, folderWith, read, scratch, serveHere } from '../support.js'

/** It has ADA and then BO with equal scores on `main`, and a ban on CY. */
const VERSION_1 = fileURLToPath(new URL('../fixtures/backup-1.txt', import.meta.url))

function saved(text) {
  const file = scratch('backup')
  writeFileSync(file, text)
  return file
}

test('a backup of version 1 restores, also once an editor has saved it', async () => {
  const text = readFileSync(VERSION_1, 'utf8')
  for (const file of [VERSION_1, saved(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)]) {
    const env = { RETRO_DATABASE: scratch('board.db') }
    expect((await command(env, 'restore', file)).code).toBe(0)
    const [top, bans] = await Promise.all([command(env, 'top'), command(env, 'bans')])
    expect(top.output).toMatch(/^main, all: 2 ranked\n.* ADA\n.* BO\n/)
    expect(bans.output).toMatch(/^1 banned\n.* CY\n$/)
  }
})

test('one that is cut short anywhere, changed, or of a later version changes nothing', async () => {
  const env = { RETRO_DATABASE: scratch('board.db') }
  await serveHere({ database: env.RETRO_DATABASE })
  const text = readFileSync(VERSION_1, 'utf8')
  const cases = [
    [text.slice(0, 30), 'cut short'],
    [text.slice(0, text.length / 2), 'cut short'],
    [text.slice(0, text.indexOf('{"sha256"')), 'cut short'],
    [text.replace('ADA', 'EVE'), 'damaged'],
    [text.replace('"version":1', '"version":2'), 'version'],
  ]
  for (const [damaged, reason] of cases)
    expect(await command(env, 'restore', saved(damaged))).toEqual({
      code: 1,
      output: expect.stringMatching(reason),
    })
  // It needs no --replace, so the boards are still empty.
  expect((await command(env, 'restore', VERSION_1)).code).toBe(0)
})

test('a board whose scores are all in past periods is not empty', async () => {
  const database = scratch('board.db')
  const sqlite = new Sqlite(database)
  onTestFinished(() => void sqlite.close())
  const at = Date.now() - 2 * 86_400_000
  await new Leaderboard({ name: 'jam', periods: ['day'], store: sqliteRanks(sqlite) }).submit({
    player: 'a',
    name: 'A',
    score: 1,
    at,
  })
  expect((await command({ RETRO_DATABASE: database }, 'restore', VERSION_1)).output).toMatch('add --replace')
  expect((await read((await serveHere({ database })).url, 'top', { board: 'jam', at })).total).toBe(1)
})

test('it says which boards only one side has, and refuses a board with other rules', async () => {
  const restoreWith = (...boards) => {
    const folder = folderWith({
      'boards.mjs': `export default { boards: ${JSON.stringify(boards)}.map((board) => ({ ...board, accept() {} })) }`,
    })
    return runToEnd([BIN, 'restore', join(folder, 'boards.mjs'), VERSION_1], {})
  }
  expect(await restoreWith({ name: 'main' }, { name: 'new' })).toEqual({
    code: 0,
    output: expect.stringMatching(/Left out jam.*Left new as it was/s),
  })
  expect(await restoreWith({ name: 'main', order: 'lowest' })).toEqual({
    code: 1,
    output: expect.stringMatching('does not fit'),
  })
  expect(await restoreWith({ name: 'other' })).toEqual({
    code: 1,
    output: expect.stringMatching('none of the boards'),
  })
})

test('a backup that is interrupted leaves nothing behind', async () => {
  const silent = createServer()
  await once(silent.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => silent.close().closeAllConnections())
  const folder = scratch('')
  const env = { RETRO_URL: `http://127.0.0.1:${silent.address().port}/api`, RETRO_TOKEN: 'any' }
  const child = spawn(process.execPath, [BIN, 'backup', BOARDS, join(folder, 'backup')], { env })
  await once(silent, 'request')
  expect(readdirSync(folder)).toHaveLength(1)
  child.kill('SIGINT')
  expect([await once(child, 'close'), readdirSync(folder)]).toEqual([[null, 'SIGINT'], []])
})

test('a restore reads its file no further ahead than the page that it is staging', async () => {
  const file = scratch('backup')
  const page = { board: 'main', page: 'é'.repeat(500_000) }
  await writePages(file, Array(3).fill(page))
  const pages = readPages(file)
  expect((await pages.next()).value).toEqual(page)
  await setTimeout(200)
  truncateSync(file, 1_500_000)
  await expect(pages.next().then(() => pages.next())).rejects.toThrow('cut short')
})
