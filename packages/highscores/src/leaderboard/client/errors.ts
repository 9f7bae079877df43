import { isErrorBody } from '../protocol.js'
import type { OnlineError } from './types.js'

/** What is left of a response once its body has been read. */
export interface Reply {
  response: Response
  /** Undefined if it is not JSON. */
  body: unknown
}

const onlineError = (message: string, fields: Partial<OnlineError>): OnlineError =>
  Object.assign(new Error(message), { status: 0, code: undefined, retryAfter: 0 }, fields)

/** In seconds. A date is measured from the server's own, if a page may read it, as the player's clock may be wrong. */
function retryAfterOf(headers: Headers): number {
  const text = headers.get('retry-after') ?? ''
  const sent = Date.parse(headers.get('date') ?? '') || Date.now()
  return /^[\d.]+$/.test(text) ? Number(text) : Math.max(0, Math.ceil((Date.parse(text) - sent) / 1000)) || 0
}

export function answeredError(base: string, { response: { status, headers }, body }: Reply): OnlineError {
  const retryAfter = retryAfterOf(headers)
  if (isErrorBody(body)) return onlineError(body.error, { status, code: body.code, retryAfter })
  const { message } = Object(body)
  const said = typeof message === 'string' ? `: ${message}` : ''
  return onlineError(`${base} answered ${status}, but not as a leaderboard does${said}`, {
    status,
    retryAfter,
  })
}

export const redirectError = (base: string, status: number, target: string | undefined): OnlineError =>
  onlineError(
    `${base} redirects to ${target || 'another address'}: if the board has moved, give its new url, and this one as movedFrom`,
    { status },
  )

/** A browser tells a page no more than this, whichever of them it was. */
export const unansweredError = (base: string, cause: unknown): OnlineError =>
  onlineError(
    `${base} is out of reach, redirects, or does not allow this origin: ${Object(cause).message ?? cause}`,
    { cause },
  )

/** For what the game's own `headers` throws. */
export const asOnlineError = (thrown: unknown): OnlineError =>
  thrown instanceof Error && 'retryAfter' in thrown
    ? (thrown as OnlineError)
    : onlineError(`${Object(thrown).message ?? thrown}`, { cause: thrown })
