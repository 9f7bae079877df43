import { checkBoolean, checkCallback, checkFunction, checkObject, fail, readList } from '@retro/core'
import { Leaderboard, type LeaderboardOptions, memoryRanks } from '@retro/highscores/leaderboard'
import type { AcceptedScore, NameClaim, ScoreClaim, WebRequest } from '@retro/highscores/server'
import { readOrigin } from '../../highscores/src/leaderboard/server/cors.js'

export const BANS = 'bans'
export const HEALTH = 'retro:health'

/** One board: the options of a `Leaderboard`, less `store`, and how its scores are judged. */
export interface BoardConfig extends Omit<LeaderboardOptions, 'store'> {
  /**
   * Returns what to store, or throws a `Refusal`. The request has no body, and renames do not come here. On Node it runs
   * in worker threads, each with its own copy of the file's variables, and with the ES modules as they were when the
   * server started. On Cloudflare other requests wait for it, so it may wait only 5 s for a reply from elsewhere.
   */
  accept(claim: ScoreClaim, request: WebRequest): AcceptedScore | PromiseLike<AcceptedScore>
}

/** What a boards file exports as its default. */
export interface ServerConfig {
  /** The name `bans` is reserved. */
  boards: readonly BoardConfig[]
  /** The other sites whose pages may use the boards, or `['*']` for any. Default: none. */
  origins?: readonly string[]
  /** Judges the name of each score and rename that the name filter has passed. Throws a `Refusal` to turn it down. */
  acceptName?(claim: NameClaim, request: WebRequest): unknown
  /** Whether anyone may read a row's `data`, such as its replay. Default: false. */
  shareData?: boolean
  /** Whether players may delete their own rows. Default: false. */
  allowRemove?: boolean
}

export type Config = ServerConfig & { origins: readonly string[] }

function checkBoards(boards: readonly BoardConfig[]): void {
  const taken = [BANS, HEALTH]
  readList('boards', boards, (name, board) => {
    checkFunction(`${name}.accept`, checkObject(name, board).accept)
    if ('store' in board) fail(`${name}.store`, 'left out, as the server chooses it', board.store)
    if (taken.includes(board.name))
      fail(`${name}.name`, 'unlike the others, and not "bans"', board.name, true)
    // This checks its other options before a database is made for it.
    taken.push(new Leaderboard({ ...board, store: memoryRanks() }).name)
  })
  if (boards.length === 0) fail('boards.length', '1 or more', 0, true)
}

export function readConfig(config: ServerConfig): Config {
  const {
    boards,
    origins = [],
    acceptName,
    shareData = false,
    allowRemove = false,
    ...others
  } = checkObject("the boards file's default export", config)
  for (const name of Object.keys(others))
    fail('a setting', 'boards, origins, acceptName, shareData or allowRemove', name, true)
  checkBoards(boards)
  return {
    boards,
    origins: readList('origins', origins, readOrigin),
    acceptName: checkCallback('acceptName', acceptName),
    shareData: checkBoolean('shareData', shareData),
    allowRemove: checkBoolean('allowRemove', allowRemove),
  }
}
