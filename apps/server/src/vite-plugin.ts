import { getRequestListener } from '@hono/node-server'
import type { Plugin } from 'vite'
import { openApi } from './api.js'
import { withBoard } from './deadbolt/page.js'
import { createLog } from './log.js'
import { DEFAULTS } from './settings.js'

/** Puts the board, on SQLite, into the game's development server. */
export function board(): Plugin {
  return {
    name: 'board',
    transformIndexHtml: withBoard,
    async configureServer({ httpServer, middlewares }) {
      const api = await openApi(DEFAULTS, createLog())
      const answer = getRequestListener(api.routes.fetch)
      httpServer?.once('close', api.close)
      middlewares.use((request, response, next) =>
        request.url?.startsWith('/api/') ? answer(request, response) : next(),
      )
    },
  }
}
