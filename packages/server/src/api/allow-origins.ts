import type { HonoRequest, MiddlewareHandler } from 'hono'
import { cors } from 'hono/cors'
import type { Log } from '../log.js'

const PREFLIGHT_SECONDS = 7200
const HOUR_MS = 3_600_000
const MOST_LOGGED_AN_HOUR = 10
const MOST_CHARACTERS = 200

/** A page that the server itself serves needs no leave. Behind a proxy, only the browser knows that it is one. */
const isOwnPage = (request: HonoRequest, origin: string): boolean =>
  request.header('sec-fetch-site') === 'same-origin' || origin.endsWith(`//${new URL(request.url).host}`)

/** Anyone can send any origin, so each is logged once an hour, and only the first few. */
function blockedLogger(log: Log): (origin: string) => void {
  const logged = new Set<string>()
  let endsAt = 0
  return (origin) => {
    if (Date.now() >= endsAt) {
      logged.clear()
      endsAt = Date.now() + HOUR_MS
    }
    if (logged.has(origin) || logged.size >= MOST_LOGGED_AN_HOUR) return
    logged.add(origin)
    log.info({ origin }, 'blocked a page: if it is yours, add its origin to origins')
  }
}

/** It goes in front of the limits, and not in the handler, so that a page can read their answers too. */
export function allowOrigins(origins: readonly string[], log: Log): MiddlewareHandler {
  const logBlocked = blockedLogger(log)
  const allow = cors({
    origin: origins.includes('*')
      ? '*'
      : (origin, { req }) => {
          if (origins.includes(origin)) return origin
          if (origin && !isOwnPage(req, origin)) logBlocked(origin.slice(0, MOST_CHARACTERS))
          return null
        },
    exposeHeaders: ['retry-after', 'date'],
    maxAge: PREFLIGHT_SECONDS,
  })
  // A read by the server's own page has no origin, and is a fifth quicker if its reply is not copied to add headers.
  return (c, next) => (c.req.header('origin') || c.req.method === 'OPTIONS' ? allow(c, next) : next())
}
