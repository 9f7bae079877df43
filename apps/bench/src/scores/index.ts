import { randomUUID } from 'node:crypto'
import { startRedis } from '@retro/core/testing/redis-server'
import { memory } from '@retro/highscores'
import { redis } from '@retro/highscores/redis'
import { createClient } from 'redis'
import { raceImports } from './imports.js'
import { raceBurst } from './submits.js'

export async function run(): Promise<void> {
  await raceImports()
  await raceBurst('memory', memory)

  const server = await startRedis()
  const client = await createClient({ socket: { host: '127.0.0.1', port: server.port } }).connect()
  try {
    await raceBurst('Redis', () => redis(client, randomUUID()))
  } finally {
    client.destroy()
    await server.dispose()
  }
}
