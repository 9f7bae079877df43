import { EventEmitter, once } from 'node:events'
import { leaderboardHandler } from '../../../src/server.js'

/**
 * Sends a score to a handler whose `accept` waits. Resolves once it does, or has answered, to a function that lets
 * it go on and gives the standings, or the status of an error.
 */
export async function startSubmit(board, { player, at, ...fields }) {
  const gate = new EventEmitter()
  const reached = once(gate, 'reached')
  const handle = leaderboardHandler({
    boards: [board],
    identify: () => player,
    async accept({ score, tieBreak, details }) {
      gate.emit('reached')
      await once(gate, 'open')
      return { score, tieBreak, details, at }
    },
  })
  const answer = handle(
    new Request('http://127.0.0.1/submit', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ...fields, board: board.name }),
    }),
  ).then(async (reply) => (reply.ok ? (await reply.json()).standings : reply.status))
  await Promise.race([reached, answer])
  return () => {
    gate.emit('open')
    return answer
  }
}

export const sendSubmit = async (board, entry) => (await startSubmit(board, entry))()
