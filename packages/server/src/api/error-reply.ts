import { isRefusal } from '../../../highscores/src/leaderboard/server/refusal.js'
import type { Log } from '../log.js'

/** As the handler words its own errors. */
export function errorReply(status: number, code: string, error: string, retryAfter?: number): Response {
  const headers = { 'cache-control': 'no-store', ...(retryAfter && { 'retry-after': `${retryAfter}` }) }
  return Response.json({ error, code }, { status, headers })
}

export function replyTo(err: unknown, log: Log): Response {
  if (isRefusal(err)) return errorReply(err.status, 'refused', err.message, err.retryAfter)
  log.error({ err }, 'failed')
  return errorReply(500, 'failed', 'the server failed')
}
