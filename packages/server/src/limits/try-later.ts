import { Refusal } from '@retro/highscores/server'

/** Long enough for the requests that are under way to end. */
export const SOON_MS = 5000

const later = (reason: string, status: number, ms: number): Refusal =>
  new Refusal(reason, { status, retryAfter: Math.max(1, Math.ceil(ms / 1000)) })

/** The server's fault, so the request costs nothing. */
export const busy = (): Refusal => later('The board is busy.', 503, SOON_MS)

export const overLimit = (reason: string, ms: number): Refusal => later(reason, 429, ms)
