import type { ErrorBody, ErrorCode } from '../protocol.js'
import { isStoreError } from '../store-error.js'
import { jsonReply } from './json-reply.js'
import { isRefusal } from './refusal.js'

/** An error whose message is for the caller. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly code: ErrorCode,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message)
  }
}

/** Runs checks on what the caller sent, so that a bad argument is their fault and not the server's. */
export async function onInput<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError)
      throw new HttpError(400, 'invalid', error.message)
    throw error
  }
}

function explain(error: unknown, onError: (error: unknown) => void): HttpError {
  if (error instanceof HttpError) return error
  if (isRefusal(error)) {
    const { status, message, retryAfter } = error
    return new HttpError(
      status,
      'refused',
      message,
      retryAfter === undefined ? {} : { 'retry-after': `${retryAfter}` },
    )
  }
  // Any other message could tell of the server's insides.
  onError(error)
  if (isStoreError(error))
    return new HttpError(503, 'unavailable', 'the leaderboard is unavailable: try again later')
  return new HttpError(500, 'failed', 'the server failed')
}

export function errorReply(error: unknown, onError: (error: unknown) => void): Response {
  const { status, code, message, headers } = explain(error, onError)
  return jsonReply({ error: message, code } satisfies ErrorBody, status, headers)
}
