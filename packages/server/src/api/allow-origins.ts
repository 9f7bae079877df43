import type { MiddlewareHandler } from 'hono'
import { cors } from 'hono/cors'

const PREFLIGHT_SECONDS = 7200

/** It goes in front of the limits, and not in the handler, so that a page can read their answers too. */
export function allowOrigins(origins: readonly string[]): MiddlewareHandler {
  const origin = origins.includes('*') ? '*' : [...origins]
  return cors({ origin, exposeHeaders: ['retry-after', 'date'], maxAge: PREFLIGHT_SECONDS })
}
