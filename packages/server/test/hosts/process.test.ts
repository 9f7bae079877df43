import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { runToEnd, spawnServing } from '../../testing/program.js'
import { operate } from '../operating.js'
import {
  BIN,
  BOARDS,
  command,
  folderWith,
  Player,
  padded,
  read,
  scratch,
  serveApart,
  serveHere,
} from '../support.js'

test('an operator bans, removes, backs up and restores while it runs', async () => {
  const database = scratch('board.db')
  const { url } = await serveHere({ database })
  await operate(url, { RETRO_DATABASE: database }, { RETRO_DATABASE: scratch('new.db') })
})

test('a command that is given the wrong database says so, and makes no empty one', async () => {
  const env = { RETRO_DATABASE: scratch('typo.db') }
  for (const args of [
    ['ban', new Player().id],
    ['backup', scratch('backup')],
  ])
    expect(await command(env, ...args)).toEqual({
      code: 1,
      output: expect.stringMatching('there is no board'),
    })
  expect(existsSync(env.RETRO_DATABASE)).toBe(false)
})

test('scores outlive the build folder of their boards file, and a command finds them from any folder', async () => {
  const code = "export default { boards: [{ name: 'main', accept: ({ score }) => ({ score }) }] }"
  const project = folderWith({ 'package.json': '{}', 'build/boards.mjs': code, 'next/boards.mjs': code })
  const boards = join(project, 'build/boards.mjs')
  const server = await spawnServing([BIN, 'serve', boards, '--port', '0'], {})
  await new Player('ADA').submit(server.url).finally(server.end)
  rmSync(join(project, 'build'), { recursive: true })
  renameSync(join(project, 'next'), join(project, 'build'))
  expect(await runToEnd([BIN, 'top', boards], {})).toEqual({ code: 0, output: expect.stringMatching('ADA') })
  expect(existsSync(join(project, 'data/board.db'))).toBe(true)
})

test('a boards file whose imports have no extension is told how to bundle', async () => {
  const folder = folderWith({ 'boards.mjs': "import './rules'", 'rules.js': '' })
  const { output } = await runToEnd([BIN, 'serve', join(folder, 'boards.mjs')], {})
  expect(output).toMatch('npx esbuild')
})

test('a backup or a restore that fails says so, and leaves nothing behind', async () => {
  const database = scratch('board.db')
  const { url } = await serveHere({ database })
  const ada = new Player()
  await ada.submit(url, padded(100_000))
  const [junk, empty] = [scratch('junk'), scratch('empty')]
  writeFileSync(junk, 'not a backup')
  writeFileSync(empty, '')
  const folder = dirname(scratch('none'))
  const env = { RETRO_DATABASE: database }
  const intoNew = { RETRO_DATABASE: join(folder, 'data/new.db') }
  // No file may pass 50 blocks, as if the disk had filled.
  const limited = [
    '-c',
    'ulimit -f 50; exec "$@"',
    'sh',
    process.execPath,
    BIN,
    'backup',
    BOARDS,
    join(folder, 'backup'),
  ]
  expect(spawnSync('/bin/sh', limited, { env }).status).toBe(1)
  const results = await Promise.all([
    command(env, 'backup', ''),
    command(intoNew, 'restore', junk),
    command(intoNew, 'restore', empty),
    command({ RETRO_DATABASE: '' }, 'serve', '--port', '0'),
  ])
  const reasons = ['cannot be empty', 'not a backup', 'not a backup', 'cannot be empty']
  expect(results).toEqual(reasons.map((reason) => ({ code: 1, output: expect.stringMatching(reason) })))
  expect(readdirSync(folder)).toEqual([])
})

test('SIGTERM finishes the runs that were accepted, and waits for no silent connection or half-sent request', async () => {
  const env = { RETRO_DATABASE: scratch('board.db') }
  const { url, end } = await serveApart(env)
  const ada = new Player()
  const [silent, slow] = [1, 2].map(() => connect(Number(new URL(url).port), '127.0.0.1').resume())
  await once(silent, 'connect')
  const headers = Object.entries({ ...ada.headers, host: 'here', 'content-length': 100 })
  slow.write(`POST /api/submit HTTP/1.1\r\n${headers.map((pair) => `${pair.join(': ')}\r\n`).join('')}\r\n{`)
  const runs = Array.from({ length: 6 }, (_, index) => ({ score: index, data: { wait: 100 } }))
  let answered = 0
  const replies = runs.map((run) => ada.submit(url, run).finally(() => answered++))
  // Asked in this order, so that no run is counted twice.
  const accepted = async (done = answered) => {
    const { verifying, waiting } = await read(url, 'health')
    return done + verifying + waiting
  }
  await expect.poll(() => accepted(), { interval: 1, timeout: 30_000 }).toBe(6)
  expect(await end('SIGTERM')).toBe(0)
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual(Array(6).fill(200))
})

test('a command ends, though the boards file leaves a timer running', async () => {
  const database = scratch('board.db')
  await serveHere({ database })
  const code = `setInterval(() => {}, 1000); export { default } from '${pathToFileURL(BOARDS)}'`
  const args = [BIN, 'bans', join(folderWith({ 'boards.mjs': code }), 'boards.mjs')]
  const { status, stdout } = spawnSync(process.execPath, args, {
    env: { RETRO_DATABASE: database },
    timeout: 20_000,
  })
  expect([status, `${stdout}`]).toEqual([0, '0 banned\n'])
})

test('a Redis URL that is wrong stops the start, and its password is not printed', async () => {
  const { code, output } = await command({ REDIS_URL: 'redis://:hunter2@[127.0.0.1' }, 'top')
  expect([code, output]).toEqual([1, 'error: REDIS_URL: Invalid URL\n'])
})

test('a mistake in the boards file stops the start, with a line that names it', async () => {
  const board = "{ name: 'main', accept: ({ score }) => ({ score }) }"
  const cases = {
    [`export const boards = [${board}]`]: 'default export must be an object',
    [`export default { boards: [${board}], origin: ['*'] }`]: 'got "origin"',
    [`export default { boards: [${board}, { ...${board}, name: 'bans' }] }`]: 'boards[1].name',
    [`export default { boards: [{ ...${board}, periods: ['daily'] }] }`]: 'periods[0] must be',
    "export default { boards: [{ name: 'main' }] }": 'boards[0].accept must be a function',
  }
  for (const [code, reason] of Object.entries(cases)) {
    const folder = folderWith({ 'boards.mjs': code })
    const result = await runToEnd([BIN, 'serve', join(folder, 'boards.mjs'), '--port', '0'], {})
    expect(result).toEqual({ code: 1, output: expect.stringContaining(reason) })
    expect(readdirSync(folder)).toEqual(['boards.mjs'])
  }
})
