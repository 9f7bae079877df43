import type { Context } from 'hono'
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

/** Not worded as the handler's errors are, so a client keeps its score, and adds the `message` to its `problem`. */
export const notFound = ({ json }: Context): Response =>
  json({ message: 'nothing is here, and the boards are under /api' }, 404)
