import { checkNonEmpty, fail } from '@retro/core'
import { MAX_TIMEOUT, within } from '../../common/within.js'
import { isErrorBody } from '../protocol.js'
import { answeredError, type Reply, redirectError, unansweredError } from './errors.js'
import type { ConnectOptions } from './types.js'

/** A longer body gets more time, or a large replay would never get through a slow connection. */
const LENGTH_A_TIMEOUT = 65_536

interface Outgoing {
  method: string
  headers: Headers
  body: string | undefined
}

/** The same text however the url was written, since the player's secret is kept under it. */
export function baseOf(name: string, url: string): string {
  checkNonEmpty(name, url)
  try {
    const { protocol, host, pathname } = new URL(url, globalThis.location?.href)
    if (host) return `${protocol}//${host}${pathname.replace(/\/+$/, '')}/`
  } catch {}
  return fail(name, 'like "https://my.game/api"', url, true)
}

/** Gives nothing if a field has half a surrogate pair, which only JSON can carry. */
function queryOf(fields: object): URLSearchParams | undefined {
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  )
  return /\p{Cs}/u.test(pairs.join()) ? undefined : new URLSearchParams(pairs)
}

/** A page is told only that there was one. */
const isRedirect = ({ type, status }: Response): boolean =>
  type === 'opaqueredirect' || (status >= 300 && status < 400)

/** A 301 turns a POST into a GET, and a redirect to another origin drops the secret. */
const arrivedWhole = ({ response, body }: Reply): boolean =>
  isErrorBody(body) ? ![401, 405].includes(response.status) : response.ok && body !== undefined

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
  async call<Body extends object>(
    route: `${'GET' | 'POST'} ${string}`,
    fields: object,
    expected: keyof Body,
    secret?: string,
  ): Promise<Body> {
    const [method, path] = route.split(' ')
    const own =
      typeof this.#headers === 'function' ? await within(this.#timeout, this.#headers()) : this.#headers
    // Only now, as a score's age has grown while a token was renewed.
    const input = { ...fields, board: this.#board }
    const query = method === 'GET' && queryOf(input)
    const headers = new Headers(own)
    if (secret) headers.set('authorization', `Bearer ${secret}`)
    if (!query) headers.set('content-type', 'application/json')

    const reply = await this.#follow(this.#base + (query ? `${path}?${query}` : path), {
      method: query ? 'GET' : 'POST',
      headers,
      body: query ? undefined : JSON.stringify(input),
    })
    if (reply.response.ok && Object(reply.body)[expected] !== undefined) return reply.body as Body
    throw answeredError(this.#base, reply)
  }

  /** Sees a redirect before following it, so as to name it if the request does not survive. */
  async #follow(url: string, request: Outgoing): Promise<Reply> {
    const first = await this.#fetch(url, request, 'manual')
    if (!isRedirect(first.response)) return first
    const followed = await this.#fetch(url, request, 'follow').catch(() => undefined)
    if (followed && arrivedWhole(followed)) return followed
    const { status, headers } = first.response
    throw redirectError(this.#base, status, headers.get('location') ?? followed?.response.url)
  }

  async #fetch(url: string, request: Outgoing, redirect: RequestRedirect): Promise<Reply> {
    const timeouts = Math.ceil((request.body?.length ?? 1) / LENGTH_A_TIMEOUT)
    // React Native has no `AbortSignal.timeout`.
    const controller = new AbortController()
    const read = async (): Promise<Reply> => {
      const response = await fetch(url, { ...request, redirect, signal: controller.signal })
      return { response, body: await response.json().catch(() => undefined) }
    }
    return within(Math.min(this.#timeout * timeouts, MAX_TIMEOUT), read(), (cause) => {
      controller.abort()
      return unansweredError(this.#base, cause)
    })
  }
}
