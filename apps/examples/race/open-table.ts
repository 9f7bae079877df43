import { join } from 'node:path'
import { HighScores, type ScoreStorage } from '@retro/highscores'
import { directory } from '@retro/highscores/directory'
import { redis } from '@retro/highscores/redis'
import { createClient } from 'redis'

async function connect(url: string, name: string, volatile: boolean): Promise<ScoreStorage> {
  // A wrong URL fails at once, and a connection lost later is tried again.
  let hasConnected = false
  const client = createClient({ url, socket: { reconnectStrategy: () => hasConnected && 500 } })
  // The table reports a failure as `saved: false`. With no listener, the client would end the process.
  await client.on('error', () => {}).connect()
  hasConnected = true
  return redis(client, name, { volatile })
}

/** The table called `name`, in Redis if `place` is its URL, or else in that directory. */
export async function openTable(
  place: string,
  name: string,
  { volatile, warn }: { volatile: boolean; warn: (text: string) => void },
): Promise<HighScores> {
  const isRedis = /^rediss?:\/\//.test(place)
  if (!isRedis && place.includes('://')) throw new Error('--scores must be a directory or a redis:// URL')
  const storage = isRedis ? await connect(place, name, volatile) : directory(join(place, name))
  return HighScores.open({ storage, order: 'lowest', size: 5, onProblem: ({ message }) => warn(message) })
}
