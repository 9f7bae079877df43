import { sha1 } from '@noble/hashes/legacy'
import { bytesToHex } from '@noble/hashes/utils'
import type { NodeRedisClient } from '../../../stores/redis-client.js'
import { type BoardSettings, laterFormat, otherRules } from '../store.js'
import { boardKey } from './keys.js'
import { script } from './script.js'

/** Small enough that Redis works on one batch while this process prepares the next. */
const MAX_BATCH = 16

interface Call {
  request: unknown[]
  resolve(reply: string): void
  reject(error: unknown): void
}

let scriptSha: string | undefined

/** Gives a function that runs one of the script's calls. Those made in one turn of the event loop go together. */
export function batchesOf(
  client: NodeRedisClient,
  settings: BoardSettings,
  volatile: boolean,
): (...request: unknown[]) => Promise<string> {
  const board = boardKey(settings.name)
  // The second key never exists. A cluster runs no script with a missing key while it moves their slot,
  // and so this one never sees half of a board.
  const keys = [board, `${board}:absent`]
  const { rules, keep, sharesTies } = settings
  const fixed = [rules, keep, sharesTies ? 'shared' : 'first', volatile ? 'volatile' : 'durable']
  let waiting: Call[] = []

  async function evaluate(batch: string): Promise<unknown> {
    const options = { keys, arguments: [...fixed, batch] }
    scriptSha ??= bytesToHex(sha1(script()))
    try {
      if (client.evalSha) return await client.evalSha(scriptSha, options)
    } catch (error) {
      // Scripts are forgotten in a restart, a failover or a SCRIPT FLUSH.
      if (!`${error}`.includes('NOSCRIPT')) throw error
    }
    return client.eval(script(), options)
  }

  async function send(): Promise<void> {
    const calls = waiting
    if (calls.length === 0) return
    waiting = []
    try {
      const replies = await evaluate(JSON.stringify(calls.map(({ request }) => request)))
      if (!Array.isArray(replies)) {
        const [what, ...stored] = `${replies}`.split(' ')
        throw what === 'rules' ? otherRules(stored.join(' '), settings) : laterFormat(stored)
      }
      calls.forEach(({ resolve, reject }, index) => {
        // A client's settings can make text a Buffer.
        const reply = `${replies[index]}`
        if (reply.startsWith('!')) reject(new Error(reply.slice(1)))
        else resolve(reply)
      })
    } catch (error) {
      for (const { reject } of calls) reject(error)
    }
  }

  return (...request) =>
    new Promise((resolve, reject) => {
      waiting.push({ request, resolve, reject })
      if (waiting.length === 1) setImmediate(send)
      else if (waiting.length === MAX_BATCH) send()
    })
}
