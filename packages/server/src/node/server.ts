import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { readList } from '@retro/core'
import { Hono, type MiddlewareHandler } from 'hono'
import { secureHeaders } from 'hono/secure-headers'
import proxyaddr from 'proxy-addr'
import { readOrigin } from '../../../highscores/src/leaderboard/server/cors.js'
import { allowOrigins } from '../api/allow-origins.js'
import { notFound, replyTo } from '../api/error-reply.js'
import { readBuild } from './game-files/read-build.js'
import { gameRoutes } from './game-files/routes.js'
import { loadConfig } from './load-config.js'
import { createLog } from './log.js'
import { openNodeApi } from './node-api.js'
import { type ServeOptions, type Settings, settingsOf } from './settings.js'

const TIMEOUTS = {
  /** For a request to arrive, not for its answer. */
  requestTimeout: 30_000,
  headersTimeout: 30_000,
  /** Longer than proxies keep an idle connection, so that none sends on one which is just closing. Cloudflare keeps one for 900 s. */
  keepAliveTimeout: 920_000,
}

const LAST_BYTES_MS = 1000

/** What `serve` gives. */
export interface RunningServer {
  /** It ends in a slash, and the boards are under `api`. */
  url: string
  /** Takes no more requests, and resolves when those that it took are answered. */
  stop(): Promise<void>
}

function pageHeaders({ frameAncestors, hosting }: Settings): MiddlewareHandler {
  const mayBeFramed = frameAncestors.length > 0
  return secureHeaders({
    contentSecurityPolicy: {
      ...(hosting.ownFilesOnly && { defaultSrc: ["'self'"] }),
      ...(mayBeFramed && { frameAncestors: ["'self'", ...frameAncestors] }),
    },
    xFrameOptions: !mayBeFramed,
    // HSTS binds a whole domain for months, so it is left to whoever sets up HTTPS.
    strictTransportSecurity: false,
  })
}

/** Serves the boards of a boards file, as `retro-server serve` does. It leaves signals to you. */
export async function serve(boardsFile: string, options: ServeOptions = {}): Promise<RunningServer> {
  const settings = settingsOf(boardsFile, options)
  const { game, database, hosting } = settings
  const log = createLog(settings.log)
  const isProxy = proxyaddr.compile(settings.trustProxy)
  const build = game ? await readBuild(game, [boardsFile, database], hosting) : new Map()
  const config = await loadConfig(boardsFile)
  const origins = [...config.origins, ...readList('origins', settings.origins, readOrigin)]
  const api = await openNodeApi(boardsFile, config, settings, log)
  const app = new Hono<{ Bindings: HttpBindings }>()
    .use(async (c, next) => {
      await next()
      // Or a connection that is kept alive would hold up the stop.
      if (!server.listening) c.header('connection', 'close')
    })
    .all('/api/*', allowOrigins(origins, log), (c) =>
      api.answer(c.req.raw, proxyaddr(c.env.incoming, isProxy)),
    )
    .use(pageHeaders(settings))
    .route('/', gameRoutes(build, hosting.immutable))
    .notFound(notFound)
    .onError((error) => replyTo(error, log))

  const server = createServer(TIMEOUTS, getRequestListener(app.fetch))
  await once(server.listen(settings.port, settings.host), 'listening').catch(async (error) => {
    await api.close()
    throw error
  })
  const { address, family, port } = server.address() as AddressInfo
  const url = `http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`
  log.info({ url, scores: api.place }, 'listening')
  return {
    url,
    async stop() {
      const closed = once(server.close(), 'close')
      await api.settle()
      // A connection with half a request, or with none as browsers open them, would not close by itself.
      setTimeout(() => server.closeAllConnections(), LAST_BYTES_MS).unref()
      await closed
      await api.close()
    },
  }
}
