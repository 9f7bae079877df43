import { sha1 } from '@noble/hashes/legacy'
import { bytesToHex } from '@noble/hashes/utils'
import { within } from '../../../common/within.js'
import type { NodeRedisClient } from '../../../stores/redis-client.js'
import { type BoardSettings, checkRules, laterFormat, type Today } from '../store.js'
import { absentKey, boardKey, VERSION } from './keys.js'
import { script } from './script.js'

const MIN_BATCH = 16
/** Enough to keep up over a slow link, and few enough to let Redis's other clients in. */
const MAX_BATCH = 128

interface Call {
  today: Today
  request: unknown[]
  resolve(reply: string): void
  reject(error: unknown): void
}

let scriptSha: string | undefined

/**
 * Gives a function that runs one of the script's calls. Those that wait together go together.
 * One batch is out at a time: if the server has lost the script, it is sent again, and no later one may pass it.
 */
export function batchesOf(
  client: NodeRedisClient,
  settings: BoardSettings,
  volatile: boolean,
): (today: Today, request: unknown[]) => Promise<string> {
  const keys = [boardKey(settings.name), absentKey(settings.name)]
  const { rules, keep, sharesTies, history = '', season, timeout } = settings
  const fixed = [
    rules,
    keep,
    sharesTies ? 'shared' : 'first',
    volatile ? 'volatile' : 'durable',
    `${history}`,
    season,
  ]
  const waiting: Call[] = []
  let isSending = false

  async function evaluate(calls: Call[]): Promise<unknown[]> {
    const batch = JSON.stringify(calls.map(({ request }) => request))
    const options = { keys, arguments: [...fixed, JSON.stringify(calls[0].today), batch] }
    scriptSha ??= bytesToHex(sha1(script()))
    try {
      if (client.evalSha) return listOf(await client.evalSha(scriptSha, options))
    } catch (error) {
      // Scripts are forgotten in a restart, a failover or a SCRIPT FLUSH.
      if (!`${error}`.includes('NOSCRIPT')) throw error
    }
    return listOf(await client.eval(script(), options))
  }

  function listOf(replies: unknown): unknown[] {
    if (Array.isArray(replies)) return replies
    const [version, rules, season] = `${replies}`.split('\t')
    if (Number(version) <= VERSION) checkRules({ rules, season }, settings)
    throw laterFormat(version)
  }

  /** Half of the calls under way, so that Redis works on those while this process deals with the others. */
  function nextBatch(answered: number): Call[] {
    const size = Math.min(Math.max(MIN_BATCH, (waiting.length + answered) >> 1), MAX_BATCH)
    const end = waiting.findIndex(({ today }, index) => index === size || today !== waiting[0].today)
    return waiting.splice(0, end < 0 ? size : end)
  }

  async function sendAll(): Promise<void> {
    let calls: Call[] = []
    while (waiting.length > 0) {
      calls = nextBatch(calls.length)
      try {
        const replies = await within(timeout, evaluate(calls))
        // The next batch goes first, so that Redis is not idle meanwhile.
        if (waiting.length > 0) setImmediate(settle, calls, replies)
        else settle(calls, replies)
      } catch (error) {
        for (const { reject } of calls) reject(error)
      }
    }
    isSending = false
  }

  return (today, request) =>
    new Promise((resolve, reject) => {
      waiting.push({ today, request, resolve, reject })
      if (!isSending) setImmediate(sendAll)
      isSending = true
    })
}

function settle(calls: Call[], replies: unknown[]): void {
  calls.forEach(({ resolve, reject }, index) => {
    // A client's settings can make text a Buffer.
    const reply = `${replies[index]}`
    if (reply.startsWith('!')) reject(new Error(reply.slice(1)))
    else resolve(reply)
  })
}
