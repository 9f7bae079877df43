import { type RunningServer, serve } from '@retro/server/node'
import type { Plugin } from 'vite'
import { BOARDS_FILE, DATABASE, HOSTING } from './hosting.js'

/** Puts the board, on SQLite, behind the game's development server. */
export function board(): Plugin {
  let server: RunningServer
  return {
    name: 'board',
    transformIndexHtml: HOSTING.editPage,
    async config() {
      server = await serve(BOARDS_FILE, { port: 0, database: DATABASE })
      return { server: { proxy: { '/api/': server.url } } }
    },
    configureServer: ({ httpServer }) => void httpServer?.once('close', server.stop),
  }
}
