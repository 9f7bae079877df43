import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { Hono, type MiddlewareHandler } from 'hono'
import { secureHeaders } from 'hono/secure-headers'
import { openApi } from './api.js'
import { readGame } from './deadbolt/build.js'
import { gameRoutes } from './game-files/routes.js'
import type { Log } from './log.js'
import type { Settings } from './settings.js'

const TIMEOUTS = {
  /** For a request to arrive, not for its answer. */
  requestTimeout: 30_000,
  headersTimeout: 30_000,
  /** Longer than proxies keep an idle connection, so that none sends on one which is just closing. Cloudflare keeps one for 900 s. */
  keepAliveTimeout: 920_000,
}

const LAST_BYTES_MS = 1000

export interface RunningServer {
  url: string
  /** Takes no more requests, and resolves when those that it took are answered. */
  stop(): Promise<void>
}

function pageHeaders({ frameAncestors }: Settings): MiddlewareHandler {
  const mayBeFramed = frameAncestors.length > 0
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      ...(mayBeFramed && { frameAncestors: ["'self'", ...frameAncestors] }),
    },
    xFrameOptions: !mayBeFramed,
    // HSTS binds a whole domain for months, so it is left to whoever sets up HTTPS.
    strictTransportSecurity: false,
  })
}

export async function startServer(settings: Settings, log: Log): Promise<RunningServer> {
  const files = gameRoutes(await readGame(settings.game))
  const api = await openApi(settings, log)
  const app = new Hono()
    .use(async (c, next) => {
      await next()
      // Or a connection that is kept alive would hold up the stop.
      if (!server.listening) c.header('connection', 'close')
    })
    .route('/', api.routes)
    .use(pageHeaders(settings))
    .route('/', files)
    .onError((err, c) => {
      log.error({ err }, 'failed')
      return c.text('The server failed.', 500)
    })

  const server = createServer(TIMEOUTS, getRequestListener(app.fetch))
  await once(server.listen(settings.port, settings.host), 'listening')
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
