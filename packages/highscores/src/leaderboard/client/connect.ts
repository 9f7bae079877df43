import { checkFunction, checkObject, readCallbacks } from '@retro/core'
import { randomKey } from '../../table/record.js'
import { checkId } from '../ids.js'
import { hashOf } from '../protocol.js'
import { checkTimeout } from '../within.js'
import { agreeOnSecret, type Vote } from './agree-on-secret.js'
import { Client, type Identity, type OnlineBoard } from './online-board.js'
import { Records } from './records.js'
import { baseOf, Remote } from './remote.js'
import type { ConnectOptions } from './types.js'

/** If the store fails, the secret is this visit's alone until it can be stored. */
async function identityBySecret(votes: Records<Vote>): Promise<Identity> {
  const offer = randomKey()
  const agree = (): Promise<string | undefined> => agreeOnSecret(votes, offer).catch(() => undefined)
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

/** Opens one board of a `leaderboardHandler`. It does not wait for the server, so it works offline too. */
export async function connect<Data = unknown>(options: ConnectOptions<Data>): Promise<OnlineBoard<Data>> {
  const { url, board, storage, player, headers = {}, timeout = 10_000 } = checkObject('options', options)
  const base = baseOf(url)
  checkId('board', board)
  checkObject('storage', storage)
  for (const method of ['list', 'put', 'remove'] as const) checkFunction(`storage.${method}`, storage[method])
  if (typeof headers !== 'function') checkObject('headers', headers)
  checkTimeout(timeout)
  const callbacks = readCallbacks(options, ['onRanked', 'onRefused'])

  const identity: Identity =
    player === undefined
      ? await identityBySecret(new Records(storage, 'secret', [base], timeout))
      : { player: checkId('player', player), secret: undefined, save: async () => {} }
  const remote = new Remote(base, board, headers, timeout)
  return new Client<Data>(
    identity,
    remote,
    new Records(storage, 'queue', [base, board, player], timeout),
    callbacks,
  ).start()
}
