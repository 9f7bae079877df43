import type { ScoreStorage } from '../../common/types.js'
import type { ScoreFields, Standings } from '../types.js'

/** What the client's `submit` takes. */
export type OnlineScore<Data = unknown, Details = unknown> = ScoreFields<Data, Details>

/** How a `submit` ended. */
export type OnlineResult =
  | {
      /** The server has stored it. */
      status: 'ranked'
      /** What the board's own `submit` gave. */
      standings: Standings
    }
  | {
      /** It will be sent again. If `'queued'` it is in storage and survives a reload; if `'unsaved'`, only in memory. */
      status: 'queued' | 'unsaved'
    }
  | {
      /** The server will not take it, and it is not sent again. */
      status: 'refused'
      /** In the server's words. */
      reason: string
    }

/** What `connect` takes. */
export interface ConnectOptions<Data = unknown, Details = unknown> {
  /** Where the handler is, such as `https://my.game/api`. In a page it may be relative. */
  url: string
  /** An earlier `url`, whose queued scores carry over, and whose player replaces any made for this one. Default: none. */
  movedFrom?: string
  /** The board's name. */
  board: string
  /** Keeps the player's secret and the scores that wait, such as `indexedDb('online')`. Not a table's store. */
  storage: ScoreStorage
  /** For a server with `identify`: the id that it will give. No secret is made. Default: the secret's hash. */
  player?: string
  /** Sent with each request. A function is called each time, so that a token can be renewed. Default: none. */
  headers?: Record<string, string> | (() => Record<string, string> | PromiseLike<Record<string, string>>)
  /** How long a request, or a call to `storage`, may take, in whole ms. A request has it for each 64 KiB. Default: 10,000. */
  timeout?: number
  /** Hears of a score that was queued, and then refused. */
  onRefused?(refused: OnlineScore<Data, Details> & { reason: string }): void
  /** Hears of a score that was queued, and then ranked. */
  onRanked?(ranked: OnlineScore<Data, Details> & { standings: Standings }): void
}

/** Why a request failed: the client's `problem`, and what a read, `rename` or `remove` rejects with. */
export interface OnlineError extends Error {
  /** The HTTP status, or 0 if there was no answer. */
  status: number
  /**
   * The handler's word for it. With `'refused'`, `message` is the server's own reason, fit to show to the player.
   * Undefined if nothing answered, or something else did, such as a proxy.
   */
  code: string | undefined
  /** In seconds, or 0 if the server did not say. */
  retryAfter: number
}
