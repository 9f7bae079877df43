import { Hono } from 'hono'
import { allowOrigins } from '../api/allow-origins.js'
import { notFound, replyTo } from '../api/error-reply.js'
import type { Config } from '../config.js'
import { busy } from '../limits/try-later.js'
import { log } from './log.js'

/** Another name would be another object, with no scores. */
const OBJECT_NAME = 'boards'

export interface WorkerEnv {
  BOARDS?: {
    idFromName(name: string): object
    get(id: object): { fetch(request: Request): Promise<Response> }
  }
  RETRO_TOKEN?: string
}

/** A Worker has 10 ms, so it leaves all but preflights to the object. */
export function openWorker({ origins }: Config): (request: Request, env: WorkerEnv) => Promise<Response> {
  const app = new Hono<{ Bindings: WorkerEnv }>()
    .all('/api/*', allowOrigins(origins, log), async ({ req, env: { BOARDS } }) => {
      if (!BOARDS) throw new Error('bind the class Boards as BOARDS, in wrangler.toml')
      try {
        const reply = await BOARDS.get(BOARDS.idFromName(OBJECT_NAME)).fetch(req.raw)
        // Its own headers cannot be added to.
        return new Response(reply.body, reply)
      } catch (err) {
        // The object was restarted, or the day's requests are spent.
        log.error({ err }, 'failed')
        throw busy()
      }
    })
    .notFound(notFound)
    .onError((error) => replyTo(error, log))
  return async (request, env) => app.fetch(request, env)
}
