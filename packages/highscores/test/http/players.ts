import { onTestFinished, vi } from 'vitest'
import { connect } from '../../src/client.js'
import { memory } from '../../src/index.js'
import { startSite } from './site.js'

export const ada = { name: 'ADA', score: 5 }
export const answering = (status, body, headers) => () => new Response(body, { status, headers })
export const down = answering(503)
export const never = () => new Promise(() => {})
export const broken = () => Promise.reject(new Error('broken'))

export async function setUp(serverOptions) {
  const site = await startSite(serverOptions)
  onTestFinished(site.close)
  const storage = memory()
  async function open(options) {
    const online = await connect({ url: site.url, board: 'main', storage, ...options })
    onTestFinished(() => online.close())
    return online
  }
  const scoreOf = async ({ player }) => (await site.board.get(player))?.score
  return { site, storage, open, scoreOf }
}

/** Puts the handler in the place of `fetch`, and the test in charge of time. */
export function withoutNetwork(site) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
  vi.stubGlobal('fetch', async (url, init) => (site.fault ?? site.handle)(new Request(url, init)))
  onTestFinished(() => vi.useRealTimers().unstubAllGlobals())
}
