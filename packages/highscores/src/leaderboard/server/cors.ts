import { checkString, fail, readList } from '@retro/core'

const PREFLIGHT_SECONDS = '7200'

/** As a browser sends it: `https://My.Game/` becomes `https://my.game`. */
export function readOrigin(name: string, origin: string): string {
  if (checkString(name, origin) === '*') return origin
  const url = URL.canParse(origin) ? new URL(origin) : undefined
  // Not `url.origin`, which is "null" for an app's own scheme, such as capacitor://localhost.
  return url?.host
    ? `${url.protocol}//${url.host}`
    : fail(name, 'like "https://my.game", or "*"', origin, true)
}

/** Gives a function that lets pages on these origins read a reply. */
export function corsFor(origins: readonly string[]): (request: Request, reply: Response) => void {
  const allowed = new Set(readList('origins', origins, readOrigin))

  return (request, { headers }) => {
    const origin = request.headers.get('origin')
    if (origin === null || !(allowed.has(origin) || allowed.has('*'))) return
    headers.set('access-control-allow-origin', origin)
    headers.set('access-control-expose-headers', 'retry-after, date')
    if (request.method !== 'OPTIONS') return
    headers.set('access-control-allow-headers', request.headers.get('access-control-request-headers') ?? '')
    headers.set('access-control-max-age', PREFLIGHT_SECONDS)
  }
}
