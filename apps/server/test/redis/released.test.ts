import { startRedis } from '@retro/core/testing/redis-server'
import { expect, onTestFinished, test } from 'vitest'
import { command, expectReleasedBoard, fixture } from '../support.js'

test('a released backup restores', async () => {
  const redis = await startRedis()
  onTestFinished(redis.dispose)
  const env = { REDIS_URL: `redis://127.0.0.1:${redis.port}` }
  expect((await command(env, 'restore', fixture('backup-1.redis'))).output).toMatch('Restored')
  await expectReleasedBoard(env)
})
