import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { Player, paddedRun } from '../testing/player.js'
import { MAIN } from '../testing/server-process.js'
import { operate, restoreReleased } from './operating.js'
import { command, read, scratch, serveApart, serveHere } from './support.js'

test('an operator bans, removes, backs up and restores while it runs', async () => {
  const database = scratch('board.db')
  const { url } = await serveHere({ database })
  await operate(url, { DEADBOLT_DATABASE: database }, { DEADBOLT_DATABASE: scratch('new.db') })
})

test('a released backup restores', () =>
  restoreReleased('sqlite', { DEADBOLT_DATABASE: scratch('data/new.db') }))

test('a command that is given the wrong database says so, and makes no empty one', async () => {
  const env = { DEADBOLT_DATABASE: scratch('typo.db') }
  for (const args of [
    ['ban', new Player().id],
    ['backup', scratch('backup')],
  ])
    expect(await command(env, ...args)).toEqual({
      code: 1,
      output: expect.stringMatching('there is no board'),
    })
  expect(existsSync(env.DEADBOLT_DATABASE)).toBe(false)
})

test('a backup or a restore that fails says so, and leaves nothing behind', async () => {
  const database = scratch('board.db')
  const { url } = await serveHere({ database })
  const ada = new Player()
  await ada.submit(url, paddedRun(ada.id, 100_000))
  const [junk, empty] = [scratch('junk'), scratch('empty')]
  writeFileSync(junk, 'not a backup')
  writeFileSync(empty, '')
  const folder = dirname(scratch('none'))
  const env = { DEADBOLT_DATABASE: database }
  const intoNew = { DEADBOLT_DATABASE: join(folder, 'data/new.db') }
  // No file may pass 50 blocks, as if the disk had filled.
  const limited = [
    '-c',
    'ulimit -f 50; exec "$@"',
    'sh',
    process.execPath,
    MAIN,
    'backup',
    join(folder, 'backup'),
  ]
  expect(spawnSync('/bin/sh', limited, { env }).status).toBe(1)
  const results = await Promise.all([
    command(env, 'backup', ''),
    command(intoNew, 'restore', junk),
    command(intoNew, 'restore', empty),
    command({ DEADBOLT_DATABASE: '' }, 'serve', '--port', '0'),
  ])
  const reasons = ['cannot be empty', 'not a database', 'not a backup', 'cannot be empty']
  expect(results).toEqual(reasons.map((reason) => ({ code: 1, output: expect.stringMatching(reason) })))
  expect(readdirSync(folder)).toEqual([])
})

test('SIGTERM finishes the runs that were accepted, and waits for no silent connection or half-sent request', async () => {
  const env = { DEADBOLT_DATABASE: scratch('board.db') }
  const { url, end } = await serveApart(env)
  const ada = new Player()
  const [silent, slow] = [1, 2].map(() => connect(Number(new URL(url).port), '127.0.0.1').resume())
  await once(silent, 'connect')
  const headers = Object.entries({ ...ada.headers, host: 'here', 'content-length': 100 })
  slow.write(`POST /api/submit HTTP/1.1\r\n${headers.map((pair) => `${pair.join(': ')}\r\n`).join('')}\r\n{`)
  const runs = Array.from({ length: 6 }, (_, index) => ada.run(`seed ${index}`, 60))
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

test('a Redis URL that is wrong stops the start, and its password is not printed', async () => {
  const { code, output } = await command({ REDIS_URL: 'redis://:hunter2@[127.0.0.1' }, 'top')
  expect([code, output]).toEqual([1, 'error: REDIS_URL: Invalid URL\n'])
})
