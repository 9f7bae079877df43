import { startRedis } from '@retro/core/testing/redis-server'
import { beforeAll, describe, vi } from 'vitest'
import { redisRanks } from '../../../src/redis.js'
import { swappingSuite } from '../../leaderboard/support/moving-suite.js'
import { storeSuite } from '../../leaderboard/support/store-suite.js'
import { clients } from '../../support/redis-clients.js'

vi.setConfig({ hookTimeout: 120_000 })

describe.each(Object.keys(clients))('with %s', (kind) => {
  let connection = null
  beforeAll(async () => {
    const server = await startRedis()
    connection = await clients[kind](server.port)
    return () => {
      connection.close()
      return server.dispose()
    }
  })
  storeSuite(() => redisRanks(connection.client))
  swappingSuite(() => redisRanks(connection.client))
})
