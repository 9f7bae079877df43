import type { NodeRedisClient } from '@retro/highscores/redis'
import { within } from '../../../../highscores/src/common/within.js'
import type { Counter } from '../../limits/counter.js'

const TIMEOUT_MS = 5000
const GET = `return { tonumber(redis.call('GET', KEYS[1]) or 0), redis.call('PTTL', KEYS[1]) }`
const ADD = `redis.call('SET', KEYS[1], 0, 'EX', ARGV[2], 'NX') redis.call('INCRBY', KEYS[1], ARGV[1])`

/** All processes share its counts. */
export function redisCounter(client: Pick<NodeRedisClient, 'eval'>, name: string, seconds: number): Counter {
  function run(script: string, key: string, ...values: number[]): Promise<unknown> {
    const asked = client.eval(script, { keys: [`retro-limit:${name}:${key}`], arguments: values.map(String) })
    // A Redis that is frozen never answers.
    return within(TIMEOUT_MS, asked)
  }
  return {
    async get(key) {
      const [count, msLeft] = (await run(GET, key)) as number[]
      return { count, msLeft }
    },
    add: (key, amount) => run(ADD, key, amount, seconds),
  }
}
