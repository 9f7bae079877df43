import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { connect } from 'node:net'
import { expect, test } from 'vitest'
import { Player } from '../testing/player.js'
import { operate } from './operating.js'
import { command, read, scratch, serveApart, serveHere } from './support.js'

test('an operator bans, removes, backs up and restores while it runs', async () => {
  const database = scratch('board.db')
  const { url } = await serveHere({ database })
  await operate(url, { DEADBOLT_DATABASE: database }, { DEADBOLT_DATABASE: scratch('new.db') })
})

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

test('SIGTERM finishes the runs that were accepted, and does not wait for a silent connection', async () => {
  const env = { DEADBOLT_DATABASE: scratch('board.db') }
  const { url, end } = await serveApart(env)
  await once(connect(Number(new URL(url).port), '127.0.0.1').resume(), 'connect')
  const ada = new Player()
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
