import { setTimeout } from 'node:timers/promises'
import { MOVING } from '../operator/moving.js'
import { OPERATOR_ROUTE, type Operator } from '../operator/operator.js'

const TIMEOUT_MS = 60_000
const TRIES = 4
const PAUSE_MS = 1000
const NO_TOKEN =
  'no Worker with a RETRO_TOKEN is there: run `wrangler secret put RETRO_TOKEN`, or for `wrangler dev`, put RETRO_TOKEN=… in .dev.vars and restart it'

/** Makes the operator's calls on the Worker at `url`. */
export function remoteOperator(url: string, token: string | undefined): Operator {
  if (!token?.trim()) throw new Error("--url needs the Worker's token, in RETRO_TOKEN")
  const headers = {
    authorization: `Bearer ${encodeURIComponent(token.trim())}`,
    'content-type': 'application/json',
  }

  async function send(body: string): Promise<{ status: number; result?: unknown; error?: string }> {
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS)
      const reply = await fetch(`${url}/${OPERATOR_ROUTE}`, {
        method: 'POST',
        headers,
        body,
        signal,
        redirect: 'error',
      })
      if (reply.status === 404) return { status: 404, error: NO_TOKEN }
      return { ...(await reply.json()), status: reply.status }
    } catch (error) {
      const { message, cause } = error as Error & { cause?: { code?: string } }
      return { status: 503, error: cause?.code ?? message }
    }
  }

  return (async (name: string, ...args: unknown[]) => {
    for (let tries = 1; ; tries++) {
      const { status, result, error } = await send(JSON.stringify({ name, args }))
      if (status === 200) return result
      // A long backup or restore should outlast a restart of the object.
      if (status < 500 || tries === TRIES || !(name in MOVING)) throw new Error(`${url}: ${error}`)
      await setTimeout(PAUSE_MS)
    }
  }) as Operator
}
