import { checkObject, checkRange, show } from '@retro/core'
import { checkTime } from '../../calendar/day-starts.js'
import { checkName } from '../../common/check.js'
import { checkId } from '../ids.js'
import type { Leaderboard } from '../leaderboard.js'
import { hashOf } from '../protocol.js'
import { checkFields } from '../score-fields.js'
import { HttpError, onInput } from './errors.js'
import type { Input } from './read-input.js'
import type { AcceptedScore, LeaderboardHandlerOptions, NameClaim, ScoreClaim } from './types.js'

export interface Route {
  /** Every route takes a POST, since a url cannot hold all text. This one takes a GET too. */
  takesGet?: true
  /** The most that a POST may send, if it is not the usual. */
  maxBytes?: number
  /** `arrived` is when the request began, by `Date.now`. */
  answer(board: Leaderboard, input: Input, request: Request, arrived: number): Promise<object>
}

/** A thousand of the longest ids. */
const MAX_PLAYERS_BYTES = 1024 * 1024

function identifyBySecret({ headers }: Request): string | undefined {
  const secret = /^Bearer +([!-~]{16,256})$/i.exec(headers.get('authorization') ?? '')?.[1]
  return secret && hashOf(secret)
}

/** Checked here, so that a mistake in `accept` is a 500, after which the client keeps its score. */
function readAccepted(accepted: AcceptedScore, claim: ScoreClaim): AcceptedScore & { name: string } {
  const {
    score,
    name = claim.name,
    tieBreak,
    details,
    fingerprint,
    at,
  } = checkObject('the result of accept', accepted)
  const data = 'data' in accepted ? accepted.data : claim.data
  const fields = checkFields({ name, score, tieBreak, details, data }, 'the accepted ')
  if (fingerprint !== undefined) checkId('the accepted fingerprint', fingerprint)
  return { ...fields, fingerprint, at: at === undefined ? at : checkTime('the accepted at', at) }
}

/** If `accept` passed on what the player left out, that is the player's mistake. Otherwise it is the server's. */
function refuseUntied(accepted: AcceptedScore, claim: ScoreClaim): never {
  if ('tieBreak' in accepted && claim.tieBreak === undefined)
    throw new HttpError(400, 'invalid', 'this board needs a tieBreak with each score')
  throw new Error(`accept must return a tieBreak for the board ${show(claim.board)}`)
}

function refuseRemoved(): never {
  throw new HttpError(409, 'refused', 'your scores were removed after this one was made')
}

export function routesFor(options: LeaderboardHandlerOptions): Map<string, Route> {
  const { accept, acceptName, identify = identifyBySecret, shareData, allowRemove } = options

  async function playerOf(request: Request): Promise<string | undefined> {
    const player = await identify(request)
    return player ? checkId('the result of identify', player) : undefined
  }

  async function writerOf(request: Request, expected: string | undefined): Promise<string> {
    const player = await playerOf(request)
    // A score that waited in a queue must not go to whoever has signed in since.
    if (player && (expected === undefined || expected === player)) return player
    const signIn =
      identify === identifyBySecret
        ? 'send "Authorization: Bearer" and a secret of 16 to 256 characters'
        : 'sign in first'
    const reason = player ? 'the request is for another player' : signIn
    throw new HttpError(401, 'unidentified', reason, { 'www-authenticate': 'Bearer' })
  }

  /** Resolves to the name to store. */
  async function judgeRename(board: Leaderboard, named: NameClaim, request: Request): Promise<string> {
    if (acceptName) {
      await acceptName({ ...named }, request)
      return named.name
    }
    // `accept` may be what filters names, so it sees the player's stored score again under the new one.
    const entries = await Promise.all(board.periods.map((period) => board.get(named.player, { period })))
    const entry = entries.find((found) => found !== null)
    if (!entry) throw new HttpError(409, 'no-score', 'you have no current score: send one with the new name')
    const { score, tieBreak, details, data } = entry
    const claim = { ...named, score, tieBreak, details, data, age: 0, today: board.periodAt('day') }
    return readAccepted(await accept({ ...claim }, request), claim).name
  }

  const routes: Record<string, Route> = {
    top: { takesGet: true, answer: (board, input) => onInput(() => board.top(input)) },
    around: { takesGet: true, answer: (board, input) => onInput(() => board.around(input.player, input)) },
    among: {
      maxBytes: MAX_PLAYERS_BYTES,
      answer: (board, input) => onInput(() => board.among(input.players, input)),
    },
    get: {
      takesGet: true,
      async answer(board, input, request) {
        const entry = await onInput(() => board.get(input.player, input))
        if (entry?.data !== undefined && !shareData && (await playerOf(request)) !== entry.player)
          delete entry.data
        return { entry }
      },
    },
    submit: {
      async answer(board, input, request, arrived) {
        const { player: expected, id, age = 0 } = input
        const player = await writerOf(request, expected)
        const fields = await onInput(() => ({
          ...checkFields(input),
          // No score is older than the epoch, so `accept` can take its age from the time.
          age: Math.min(checkRange('age', age, 0, Number.MAX_SAFE_INTEGER), Date.now()),
        }))
        // The score has grown older while its body was read and its player identified.
        const begun = await onInput(() =>
          board.begin(player, { id, age: fields.age + Math.max(0, Date.now() - arrived) }),
        )
        if (begun.status === 'counted') return { standings: begun.standings }
        if (begun.status === 'removed') return refuseRemoved()
        const claim = { board: board.name, player, ...fields, today: board.periodAt('day') }
        await acceptName?.({ board: board.name, player, name: fields.name }, request)
        const result = await accept({ ...claim }, request)
        const accepted = readAccepted(result, claim)
        if (board.tieBreak && accepted.tieBreak === undefined) refuseUntied(result, claim)
        return { standings: (await onInput(() => begun.submit(accepted))) ?? refuseRemoved() }
      },
    },
    rename: {
      async answer(board, input, request) {
        const player = await writerOf(request, input.player)
        const asked = await onInput(() => checkName('name', input.name))
        const name = await judgeRename(board, { board: board.name, player, name: asked }, request)
        await board.rename(player, name)
        return { name }
      },
    },
  }
  if (allowRemove) {
    routes.remove = {
      async answer(board, input, request) {
        const player = await writerOf(request, input.player)
        await board.remove(player)
        return { player }
      },
    }
  }
  return new Map(Object.entries(routes))
}
