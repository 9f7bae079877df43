import {
  checkBoolean,
  checkFunction,
  checkObject,
  checkString,
  fail,
  readCallbacks,
  readList,
  show,
} from '@retro/core'
import type { Leaderboard } from '../leaderboard.js'
import { corsFor } from './cors.js'
import { errorReply, HttpError, onInput } from './errors.js'
import { jsonReply } from './json-reply.js'
import { readBody, readQuery } from './read-input.js'
import { routesFor } from './routes.js'
import type { LeaderboardHandlerOptions, WebRequest, WebResponse } from './types.js'

function byName(boards: readonly Leaderboard[]): Map<string, Leaderboard> {
  const named = new Map<string, Leaderboard>()
  readList('boards', boards, (name, board) => {
    if (board?.[Symbol.toStringTag] !== 'Leaderboard') fail(name, 'a Leaderboard', board)
    if (named.has(board.name)) fail(`${name}.name`, 'different from the others', board.name, true)
    named.set(board.name, board)
  })
  return named
}

/**
 * Serves leaderboards over HTTP, to `connect` or to a game in any language.
 * The last part of a request's path picks the route, so it can be mounted under any path.
 */
export function leaderboardHandler(
  options: LeaderboardHandlerOptions,
): (request: WebRequest) => Promise<WebResponse> {
  const { origins = [], shareData = false, allowRemove = false } = checkObject('options', options)
  const boards = byName(options.boards)
  checkFunction('accept', options.accept)
  checkBoolean('shareData', shareData)
  checkBoolean('allowRemove', allowRemove)
  const { onError = (error: unknown) => console.error(error), arrivedAt } = readCallbacks(options, [
    'acceptName',
    'arrivedAt',
    'identify',
    'onError',
  ])
  const routes = routesFor(options)
  const allowOrigin = corsFor(origins)

  async function answer(request: Request): Promise<Response> {
    const arrived = arrivedAt?.(request) ?? Date.now()
    const url = new URL(request.url)
    const route = routes.get(url.pathname.slice(url.pathname.lastIndexOf('/') + 1))
    if (!route)
      throw new HttpError(
        404,
        'unknown-route',
        `the path must end in one of: ${[...routes.keys()].join(', ')}`,
      )
    if (request.method === 'OPTIONS') return new Response(null, { status: 204 })
    const methods = route.takesGet ? ['GET', 'POST'] : ['POST']
    if (!methods.includes(request.method)) {
      throw new HttpError(405, 'wrong-method', `the method must be ${methods.join(' or ')}`, {
        allow: methods.join(', '),
      })
    }

    const input = request.method === 'GET' ? readQuery(url) : await readBody(request, route.maxBytes)
    const board = boards.get(await onInput(() => checkString('board', input.board)))
    if (!board) throw new HttpError(404, 'unknown-board', `there is no board ${show(input.board)}`)
    return jsonReply(await route.answer(board, input, request, arrived))
  }

  return async (request) => {
    const reply = await answer(request).catch((error) => errorReply(error, onError))
    reply.headers.set('cache-control', 'no-store')
    reply.headers.set('x-content-type-options', 'nosniff')
    allowOrigin(request, reply)
    return reply
  }
}
