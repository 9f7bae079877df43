import { startRedis } from '@retro/core/testing/redis-server'
import { Redis } from 'ioredis'

/** The log is written but never rewritten, which would take one of the two cores at random moments. */
export async function withRedis<Result>(work: (client: Redis) => Promise<Result>): Promise<Result> {
  const server = await startRedis('--auto-aof-rewrite-percentage', '0')
  const client = new Redis({ host: '127.0.0.1', port: server.port })
  try {
    return await work(client)
  } finally {
    client.disconnect()
    await server.dispose()
  }
}

/** How much more memory Redis uses after `work`. */
export async function bytesAdded(client: Redis, work: () => Promise<unknown>): Promise<number> {
  const used = async (): Promise<number> => Number(/used_memory:(\d+)/.exec(await client.info('memory'))?.[1])
  const before = await used()
  await work()
  return (await used()) - before
}
