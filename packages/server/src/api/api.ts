import { leaderboardHandler } from '@retro/highscores/server'
import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { hashOf } from '../../../highscores/src/leaderboard/protocol.js'
import type { Config } from '../config.js'
import { addressKey } from '../limits/address.js'
import type { Pace } from '../limits/pace.js'
import { ReadLimits } from '../limits/read-limits.js'
import { type Bill, WriteLimits } from '../limits/write-limits.js'
import type { Log } from '../log.js'
import type { Store } from '../store.js'
import { errorReply, replyTo } from './error-reply.js'
import { Judge, type JudgeParts } from './judge.js'

/** The most that any of the handler's routes takes. */
const MAX_BODY_BYTES = 1024 * 1024
const WRITES = ['submit', 'rename', 'remove']

export const PLAYERS_PER_ADDRESS = 40

/** All that differs between Node and Cloudflare. */
export interface Host {
  store: Store
  log: Log
  playersPerAddress: number
  accept: JudgeParts['accept']
  /** Does the work of a request whose body has arrived, or rejects with a `Refusal`. */
  admit<Result>(request: { address: string; isWrite: boolean }, work: () => Promise<Result>): Promise<Result>
  /** Not for a host that admits one request at a time, where all would wait. */
  pace?: Pace
  /** `ok` says whether the database takes writes. */
  health(): Promise<{ ok: boolean; verifying: number; waiting: number }>
  /** Hears that a request has failed. */
  onFailure?(): void
}

/** Answers a request under /api, from a caller with that IP address. */
export type Api = (request: Request, ip: string) => Promise<Response>

interface Env {
  /** `arrived` is in epoch ms. */
  Bindings: { address: string; arrived: number }
  Variables: { isReadingBody: boolean }
}

/** The public id behind a write, which the limits need before its body is parsed. */
function writerOf({ headers }: Request, route: string): string | undefined {
  const secret = /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1]
  return secret && WRITES.includes(route) ? hashOf(secret) : undefined
}

export function openApi({ boards, acceptName, shareData, allowRemove }: Config, host: Host): Api {
  const { store, log, playersPerAddress, accept } = host
  const reads = new ReadLimits(playersPerAddress)
  const writes = new WriteLimits(store, playersPerAddress, log, host.pace)
  const judge = new Judge({ boards, bans: store.bans, log, accept, acceptName })

  const writing = new WeakMap<Request, { arrived: number; bill: Bill }>()
  const handle = leaderboardHandler({
    boards: store.boards,
    shareData,
    allowRemove,
    acceptName: (claim, request) => judge.name(claim, request),
    accept: (claim, request) => judge.score(claim, request, writing.get(request)?.bill as Bill),
    arrivedAt: (request) => writing.get(request)?.arrived,
    onError(err) {
      host.onFailure?.()
      log.error({ err }, 'failed')
    },
  })

  const routes = new Hono<Env>()
  routes.get('/api/health', async (c) => {
    const health = await host.admit({ address: c.env.address, isWrite: true }, host.health)
    return c.json(health, health.ok ? 200 : 503, { 'cache-control': 'no-store' })
  })
  routes.post(
    '*',
    (c, next) => {
      c.set('isReadingBody', true)
      return next()
    },
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError: () => errorReply(413, 'too-large', `the body must be at most ${MAX_BODY_BYTES} bytes`),
    }),
  )
  routes.all('*', async ({ req: { raw }, env: { address, arrived }, set }) => {
    const route = `${new URL(raw.url).pathname.split('/').pop()}`
    const player = writerOf(raw, route)
    // The whole body comes first, so that one which is sent slowly holds up no line, limit or stop.
    const body = raw.method === 'POST' ? await raw.arrayBuffer() : undefined
    set('isReadingBody', false)
    const request = body ? new Request(raw.url, { method: 'POST', headers: raw.headers, body }) : raw
    const bodyBytes = body?.byteLength ?? 0
    return host.admit({ address, isWrite: player !== undefined }, () =>
      player && body
        ? writes.answer({ player, address, bodyBytes, isRemoval: route === 'remove' }, (bill) => {
            writing.set(request, { arrived, bill })
            return handle(request)
          })
        : reads.answer(address, bodyBytes, () => handle(request)),
    )
  })
  routes.onError((error, c) =>
    c.var.isReadingBody ? errorReply(400, 'not-json', 'the body was cut short') : replyTo(error, log),
  )

  return async (request, ip) => routes.fetch(request, { address: addressKey(ip), arrived: Date.now() })
}
