import { checkNonEmpty, fail } from '@retro/core'
import type { ErrorBody } from '../protocol.js'
import { within } from '../within.js'
import type { ConnectOptions, OnlineError } from './types.js'

/** The same text however the url was written, since the player's secret is kept under it. */
export function baseOf(url: string): string {
  checkNonEmpty('url', url)
  try {
    const { protocol, host, pathname } = new URL(url, globalThis.location?.href)
    if (host) return `${protocol}//${host}${pathname.replace(/\/+$/, '')}/`
  } catch {}
  return fail('url', 'like "https://my.game/api"', url, true)
}

/** Gives nothing if a field has half a surrogate pair, which only JSON can carry. */
function queryOf(fields: object): URLSearchParams | undefined {
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  )
  return /\p{Cs}/u.test(pairs.join()) ? undefined : new URLSearchParams(pairs)
}

/** Makes one board's requests. */
export class Remote {
  readonly #base: string
  readonly #board: string
  readonly #headers: ConnectOptions['headers']
  readonly #timeout: number

  constructor(base: string, board: string, headers: ConnectOptions['headers'], timeout: number) {
    this.#base = base
    this.#board = board
    this.#headers = headers
    this.#timeout = timeout
  }

  /** `expected` is a field of the reply, which tells it from that of a sign-in page or a static host. */
  async call<Reply extends object>(
    route: `${'GET' | 'POST'} ${string}`,
    fields: object,
    expected: keyof Reply,
    secret?: string,
  ): Promise<Reply> {
    const [method, path] = route.split(' ')
    const input = { ...fields, board: this.#board }
    const query = method === 'GET' && queryOf(input)
    const own =
      typeof this.#headers === 'function' ? await within(this.#timeout, this.#headers()) : this.#headers
    const headers = new Headers(own)
    if (secret) headers.set('authorization', `Bearer ${secret}`)
    if (!query) headers.set('content-type', 'application/json')

    const response = await fetch(this.#base + (query ? `${path}?${query}` : path), {
      method: query ? 'GET' : 'POST',
      headers,
      body: query ? undefined : JSON.stringify(input),
      signal: AbortSignal.timeout(this.#timeout),
    })
    const reply: (Reply & Partial<ErrorBody>) | null = await response.json().catch(() => null)
    if (response.ok && reply?.[expected] !== undefined) return reply

    const { status } = response
    const message = reply?.code
      ? reply.error
      : `${this.#base} answered ${status}, but not as a leaderboard does`
    const retryAfter = Number(response.headers.get('retry-after')) || 0
    throw Object.assign(new Error(message), { status, code: reply?.code, retryAfter }) satisfies OnlineError
  }
}
