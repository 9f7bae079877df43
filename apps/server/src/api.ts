import { setTimeout } from 'node:timers/promises'
import type { HttpBindings } from '@hono/node-server'
import { leaderboardHandler, type NameClaim, Refusal } from '@retro/highscores/server'
import { Hono } from 'hono'
import { addressReader } from './address.js'
import { Judge } from './judge.js'
import { Limits } from './limits.js'
import type { Log } from './log.js'
import type { Settings } from './settings.js'
import { openStore } from './store.js'
import { Verifier } from './verifier.js'

export interface Api {
  /** Answers under /api. */
  routes: Hono<{ Bindings: HttpBindings }>
  /** Where the scores are kept. */
  place: string
  /** Waits for the requests that it has begun, even those whose callers have gone. */
  settle(): Promise<void>
  close(): Promise<void>
}

export async function openApi(settings: Settings, log: Log): Promise<Api> {
  const addressOf = addressReader(settings.trustProxy)
  const { database, boards, bans } = await openStore(settings, log)
  const limits = new Limits(database, settings.playersPerAddress)
  const verifier = new Verifier(settings)
  const judge = new Judge({ bans, limits, verifier })

  /** The requests that are being answered, each with its address. */
  const begun = new Map<Request, string>()

  // Only these fields are logged. A request's headers hold the player's secret.
  const logRefusal = ({ board, player }: NameClaim, error: unknown): never => {
    if (error instanceof Refusal) log.info({ board, player, reason: error.message }, 'refused')
    throw error
  }
  const handle = leaderboardHandler({
    boards,
    shareData: true,
    allowRemove: true,
    onError: (err) => log.error({ err }, 'failed'),
    acceptName: (claim, request) =>
      judge.name(claim, `${begun.get(request)}`).catch((error) => logRefusal(claim, error)),
    async accept(claim, request) {
      const accepted = await judge
        .score(claim, `${begun.get(request)}`)
        .catch((error) => logRefusal(claim, error))
      log.info({ board: claim.board, player: claim.player, score: accepted.score }, 'verified')
      return accepted
    },
  })

  const routes = new Hono<{ Bindings: HttpBindings }>().basePath('/api')
  routes.get('/health', async (c) => {
    const ok = await bans.get('nobody').then(
      () => true,
      () => false,
    )
    return c.json({ ok, ...verifier.load }, ok ? 200 : 503, { 'cache-control': 'no-store' })
  })
  routes.all('/*', async ({ req: { raw: request }, env }) => {
    const address = addressOf(env.incoming)
    await limits.request(address)
    begun.set(request, address)
    return handle(request).finally(() => begun.delete(request))
  })
  routes.onError((error, c) => {
    if (!(error instanceof Refusal)) throw error
    return c.json({ error: error.message, code: 'refused' }, 429, { 'retry-after': `${error.retryAfter}` })
  })

  async function settle(): Promise<void> {
    while (begun.size > 0) await setTimeout(10)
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
