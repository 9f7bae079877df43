import { checkFunction, checkObject, readCallbacks } from '@retro/core'
import { checkTimeout } from '../../common/within.js'
import { randomKey } from '../../table/record.js'
import { checkId } from '../ids.js'
import { hashOf } from '../protocol.js'
import { agreeOnSecret, inheritSecret, type Vote } from './agree-on-secret.js'
import { Client, type Identity, type OnlineBoard } from './online-board.js'
import { type Discarded, moveQueue, type QueuedScore } from './outbox.js'
import { Records } from './records.js'
import { baseOf, Remote } from './remote.js'
import type { ConnectOptions, OnlineScore } from './types.js'

/** If the store fails, the secret is this visit's alone until it can be stored. */
async function identityBySecret(votes: Records<Vote>, earlier: Records<Vote> | undefined): Promise<Identity> {
  const offer = randomKey()
  const agree = (): Promise<string | undefined> =>
    (earlier ? inheritSecret(earlier, votes, offer) : agreeOnSecret(votes, offer)).catch(() => undefined)
  let stored = await agree()
  const secret = stored ?? offer
  return {
    player: hashOf(secret),
    secret,
    async save() {
      stored ??= await agree()
    },
  }
}

/**
 * Opens one board of a `leaderboardHandler`. It does not wait for the server, so it works offline too. On `webStorage`,
 * whose writes reach other tabs late, the very first call waits half a second for them to agree on a secret.
 */
export async function connect<Data = unknown, Details = unknown>(
  options: ConnectOptions<Data, Details>,
): Promise<OnlineBoard<Data, Details>> {
  const {
    url,
    movedFrom,
    board,
    storage,
    player,
    headers = {},
    timeout = 10_000,
  } = checkObject('options', options)
  const base = baseOf('url', url)
  const earlier = movedFrom === undefined ? base : baseOf('movedFrom', movedFrom)
  checkId('board', board)
  checkObject('storage', storage)
  for (const method of ['list', 'put', 'remove'] as const) checkFunction(`storage.${method}`, storage[method])
  if (typeof headers !== 'function') checkObject('headers', headers)
  checkTimeout(timeout)
  const callbacks = readCallbacks(options, ['onRanked', 'onRefused'])

  const votesOf = (owner: string): Records<Vote> => new Records(storage, 'secret', [owner], timeout)
  const queueOf = (owner: string): Records<QueuedScore<OnlineScore<Data, Details>>> =>
    new Records(storage, 'queue', [owner, board, player], timeout)
  const hasMoved = earlier !== base

  const identity: Identity =
    player === undefined
      ? await identityBySecret(votesOf(base), hasMoved ? votesOf(earlier) : undefined)
      : { player: checkId('player', player), secret: undefined, save: async () => {} }
  // What cannot be moved now stays where it is, for the next visit.
  if (hasMoved) await moveQueue(queueOf(earlier), queueOf(base)).catch(() => {})
  const discarded = new Records<Discarded>(storage, 'gone', [base, board, player], timeout)
  const remote = new Remote(base, board, headers, timeout)
  return new Client(identity, remote, queueOf(base), discarded, callbacks).start()
}
