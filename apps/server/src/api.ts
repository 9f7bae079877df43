import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { setTimeout } from 'node:timers/promises'
import type { HttpBindings } from '@hono/node-server'
import { leaderboardHandler, Refusal } from '@retro/highscores/server'
import type { Recording } from '@retro/rules'
import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { cors } from 'hono/cors'
import { acceptRun } from './deadbolt/accept.js'
import { Health } from './health.js'
import { Judge } from './judge.js'
import { addressReader } from './limits/address.js'
import { ReadLimits } from './limits/read-limits.js'
import { type Bill, WriteLimits } from './limits/write-limits.js'
import type { Log } from './log.js'
import type { Settings } from './settings.js'
import { openStore } from './store.js'
import { busy } from './try-later.js'
import { Verifier } from './verifier/verifier.js'

const WORKER = new URL('../dist/worker.cjs', import.meta.url)
/** The most that any of the handler's routes takes. */
const MAX_BODY_BYTES = 1024 * 1024
const WRITES = ['submit', 'rename', 'remove']
const PREFLIGHT_SECONDS = 7200

interface Env {
  Bindings: HttpBindings
  /** When a POST began, in epoch ms. */
  Variables: { arrived: number }
}

export interface Api {
  /** Answers under /api. */
  routes: Hono<Env>
  /** Where the scores are kept. */
  place: string
  /** Begins no more requests, and waits for those that it has begun, even if their callers have gone. */
  settle(): Promise<void>
  close(): Promise<void>
}

/** The public id behind a write, which the limits need before its body is parsed. */
function writerOf({ headers }: Request, route: string): string | undefined {
  const secret = /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1]
  return secret && WRITES.includes(route)
    ? createHash('sha256').update(secret).digest('hex').slice(0, 32)
    : undefined
}

export async function openApi(settings: Settings, log: Log): Promise<Api> {
  const addressOf = addressReader(settings.trustProxy)
  const verifier = new Verifier<Recording>(await readFile(WORKER, 'utf8'), settings)
  const store = await openStore(settings, log)
  const { database, boards, bans } = store
  const health = new Health(database.ranks)
  const reads = new ReadLimits(settings.playersPerAddress)
  const writes = new WriteLimits(store, settings.playersPerAddress, log)
  const judge = new Judge({
    bans,
    log,
    accept: (claim, bill) => acceptRun(claim, (job) => verifier.verify(job, bill)),
  })

  const writing = new WeakMap<Request, { arrived: number; bill: Bill }>()
  const handle = leaderboardHandler({
    boards,
    shareData: true,
    allowRemove: true,
    acceptName: (claim) => judge.name(claim),
    accept: (claim, request) => judge.score(claim, writing.get(request)?.bill as Bill),
    arrivedAt: (request) => writing.get(request)?.arrived,
    onError(err) {
      health.doubt()
      log.error({ err }, 'failed')
    },
  })

  let begun = 0
  let isStopping = false
  async function unlessStopping<Result>(work: () => Promise<Result>): Promise<Result> {
    if (isStopping) throw busy()
    begun++
    return work().finally(() => begun--)
  }

  const routes = new Hono<Env>().basePath('/api')
  // Here and not in the handler, so that a page on another origin can read the limits' answers too.
  const { origins } = settings
  if (origins.length > 0) {
    const origin = origins.includes('*') ? '*' : origins
    routes.use(cors({ origin, exposeHeaders: ['retry-after', 'date'], maxAge: PREFLIGHT_SECONDS }))
  }
  routes.get('/health', async (c) => {
    const { load } = verifier
    const ok = await unlessStopping(() => health.isOk())
    return c.json({ ok, ...load }, ok ? 200 : 503, { 'cache-control': 'no-store' })
  })
  routes.post(
    '/*',
    (c, next) => {
      c.set('arrived', Date.now())
      return next()
    },
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError: (c) =>
        c.json({ error: `the body must be at most ${MAX_BODY_BYTES} bytes`, code: 'too-large' }, 413),
    }),
  )
  routes.all('/*', async ({ req: { raw }, env, var: { arrived } }) => {
    const address = addressOf(env.incoming)
    const route = `${new URL(raw.url).pathname.split('/').pop()}`
    const player = writerOf(raw, route)
    // The whole body comes first, so that one which is sent slowly holds up no line, limit or stop.
    const body = raw.method === 'POST' ? await raw.arrayBuffer() : undefined
    const request = body ? new Request(raw.url, { method: 'POST', headers: raw.headers, body }) : raw
    const bodyBytes = body?.byteLength ?? 0
    return unlessStopping(() =>
      player && body
        ? writes.answer({ player, address, bodyBytes, isRemoval: route === 'remove' }, (bill) => {
            writing.set(request, { arrived, bill })
            return handle(request)
          })
        : reads.answer(address, bodyBytes, () => handle(request)),
    )
  })
  routes.onError((error, c) => {
    if (error instanceof Refusal) {
      const headers = { 'retry-after': `${error.retryAfter}`, 'cache-control': 'no-store' }
      return c.json({ error: error.message, code: 'refused' }, error.status as 429 | 503, headers)
    }
    if (c.env.incoming.complete) throw error
    return c.json({ error: 'the body was cut short', code: 'not-json' }, 400)
  })

  async function settle(): Promise<void> {
    isStopping = true
    while (begun > 0) await setTimeout(10)
  }

  return {
    routes,
    place: database.place,
    settle,
    async close() {
      await settle()
      await verifier.close()
      database.close()
    },
  }
}
