// What the handler and the client agree on. The routes are described in docs/leaderboard.md.
import { sha256 } from '@noble/hashes/sha2'
import { bytesToHex } from '@noble/hashes/utils'

/** The errors that say that sending the same score again is of no use. */
export const FINAL_CODES = ['invalid', 'too-large', 'refused'] as const

const CODES = [
  ...FINAL_CODES,
  'unidentified',
  'unknown-route',
  'unknown-board',
  'wrong-method',
  'not-json',
  'no-score',
  'failed',
  'unavailable',
] as const

/** A game may be deployed before its server, which then lacks a score's board or rules. */
export const SERVER_BEHIND = {
  /** Of a refusal that means "not these rules, yet". */
  status: 501,
  /** In seconds. Long, as each try is charged to the player. */
  retryAfter: 300,
  /** The ms that such a score waits before it is given up. */
  maxAge: 7 * 86_400_000,
}

export type ErrorCode = (typeof CODES)[number]

export interface ErrorBody {
  error: string
  code: ErrorCode
}

/** Tells the handler's errors from a gateway's, which may have a `code` too. */
export function isErrorBody(body: unknown): body is ErrorBody {
  const { error, code } = Object(body)
  return typeof error === 'string' && CODES.includes(code)
}

/** The first 128 bits of a SHA-256, in hex. Pages on plain http, and React Native, have no `crypto.subtle`. */
export const hashOf = (text: string): string => bytesToHex(sha256(text)).slice(0, 32)
