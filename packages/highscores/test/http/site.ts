import { getRequestListener } from '@hono/node-server'
import { serve } from '@retro/core/testing/serve'
import { Leaderboard, memoryRanks } from '../../src/leaderboard.js'
import { leaderboardHandler } from '../../src/server.js'

/** A handler on loopback. Set `site.fault` to a function that answers in its place, and may call it. */
export async function startSite(options = {}) {
  const store = memoryRanks()
  const board = new Leaderboard({ name: 'main', store, keep: 'sum', periods: ['all', 'day'] })
  const other = new Leaderboard({ name: 'a/b?c&d #👾', store })
  const handle = leaderboardHandler({
    boards: [board, other],
    accept: (claim) => claim,
    ...options,
  })
  const site = { board, other, handle, fault: null, requests: 0 }
  const answer = (request) => {
    site.requests++
    return site.fault ? site.fault(request) : handle(request)
  }
  const { url, close } = await serve(getRequestListener(answer, { overrideGlobalObjects: false }))
  return Object.assign(site, { url: `${url}games/api`, close })
}
