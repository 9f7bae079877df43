import { checkInteger, checkObject } from '@retro/core'
import type { WebRequest, WebResponse } from '@retro/highscores/server'
import { PLAYERS_PER_ADDRESS } from '../api/api.js'
import { readConfig, type ServerConfig } from '../config.js'
import { type ObjectState, openObject } from './object.js'
import { openWorker, type WorkerEnv } from './worker.js'

/** What `cloudflare` takes after the boards. */
export interface CloudflareOptions {
  /**
   * How many players may share an address. It sets the same limits as `serve`'s option, and gives the address 250 rows
   * written for each of them in a UTC day, where 50 rows read count as one. Reading can go on for a fifth more. Default: 40.
   */
  playersPerAddress?: number
}

/** A Durable Object's class. */
export type BoardsClass = new (
  state: object,
  env: object,
) => { fetch(request: WebRequest): Promise<WebResponse> }

/** A Worker's default export. */
export interface CloudflareWorker {
  /** Answers under /api. */
  fetch(request: WebRequest, env: object): Promise<WebResponse>
}

/** What a Worker's script must export. */
export interface CloudflareHost {
  /** Keeps the boards. Declare it as a SQLite class, and bind it as `BOARDS`. */
  Boards: BoardsClass
  /** Export it as the default. */
  worker: CloudflareWorker
}

/** Serves the boards of a boards file from one Durable Object. The secret `RETRO_TOKEN` lets the commands in. */
export function cloudflare(boards: ServerConfig, options: CloudflareOptions = {}): CloudflareHost {
  const config = readConfig(boards)
  const { playersPerAddress = PLAYERS_PER_ADDRESS } = checkObject('options', options)
  checkInteger('playersPerAddress', playersPerAddress, 1)

  class Boards {
    readonly #answer: (request: Request) => Promise<Response>

    constructor(state: object, env: object) {
      this.#answer = openObject(
        config,
        playersPerAddress,
        state as ObjectState,
        (env as WorkerEnv).RETRO_TOKEN,
      )
    }

    fetch(request: Request): Promise<Response> {
      return this.#answer(request)
    }
  }
  const answer = openWorker(config)
  return { Boards, worker: { fetch: (request, env) => answer(request, env as WorkerEnv) } }
}
