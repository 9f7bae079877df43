import { startRedis } from '@retro/core/testing/redis-server'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { namesOn, racer } from '../support/racer.js'

let server = null
beforeEach(async () => {
  server = await startRedis()
})
afterEach(() => server.dispose())

const start = (...options) => racer(['--scores', `redis://127.0.0.1:${server.port}`, ...options])

test('racers who finish together share one table', async () => {
  await Promise.all([start().finish('ada'), start().finish('bo')])
  const { code, screen } = await start().finish('cy')
  expect(namesOn(screen).sort()).toEqual(['ADA', 'BO', 'CY'])
  expect(code).toBe(0)
})

test('a time made while Redis is down is saved once it is back', async () => {
  const runner = start()
  await runner.shows('TRACK 1')
  await server.kill()
  await runner.run()
  await runner.shows('Not saved yet')
  await server.start()
  runner.type('ada\r')
  expect((await runner.ended).code).toBe(0)
  expect(namesOn((await start().finish('bo')).screen).sort()).toEqual(['ADA', 'BO'])
})

test('a Redis that would forget the times needs --volatile', async () => {
  await server.kill()
  await server.start('--appendonly', 'no')
  const refused = await start().finish('ada')
  expect(refused).toEqual({ code: 1, screen: expect.stringMatching(/appendonly yes.*--volatile/) })
  const { code, screen } = await start('--volatile').finish('bo')
  expect([code, namesOn(screen)]).toEqual([0, ['BO']])
})

test('stops at once if Redis is not running', async () => {
  await server.kill()
  expect(await start().ended).toEqual({ code: 1, screen: expect.stringContaining('ECONNREFUSED') })
})
