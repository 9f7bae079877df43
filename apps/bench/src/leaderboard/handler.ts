import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import type { Leaderboard } from '@retro/highscores/leaderboard'
import { leaderboardHandler } from '@retro/highscores/server'
import { race } from '../measure.js'
import { callers, perSecond, roundsOf, type Score } from './workload.js'

const CALLS = 2000
const BASE = 'http://127.0.0.1/'

type Handle = (request: Request) => Promise<Response>

const REQUESTS: Record<string, (score: Score) => Request> = {
  submit: ({ player, name, score }) =>
    new Request(`${BASE}submit`, {
      method: 'POST',
      headers: { authorization: `Bearer ${player}`, 'content-type': 'application/json' },
      body: JSON.stringify({ board: 'main', name, score, id: randomUUID() }),
    }),
  around: ({ player }) => new Request(`${BASE}around?board=main&player=${player}`),
}

/** Reads the request and answers at once: what `Request` and `Response` cost by themselves. */
const idle: Handle = async (request) => Response.json(request.body ? await request.json() : {})

/** Calls the handler in this process, with no sockets. */
export async function timeHandler(board: Leaderboard, players: number): Promise<void> {
  const handle = leaderboardHandler({ boards: [board], accept: (claim) => claim })
  for (const [route, requestFor] of Object.entries(REQUESTS)) {
    const through = (answer: Handle) =>
      callers(64, roundsOf(players, CALLS, route), async (score) => {
        const reply = await answer(requestFor(score))
        await reply.text()
        return reply.ok
      })
    const { oursMs, peerMs } = await race({
      ours: through(handle),
      peer: through(idle),
      check: (answers: boolean[]) => assert(answers.every(Boolean)),
      rounds: 3,
    })
    const [ours, most] = [oursMs, peerMs].map((ms) => perSecond(CALLS, ms))
    console.log(
      `     ${route} through the handler, 64 at a time: ${ours}, against ${most} for one that does nothing`,
    )
  }
}
