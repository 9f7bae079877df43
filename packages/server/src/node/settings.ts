import { existsSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { PLAYERS_PER_ADDRESS } from '../api/api.js'
import type { GameHosting } from './game-files/game-hosting.js'

/** What `serve` takes. Most are flags of `retro-server serve` too. */
export interface ServeOptions {
  /** The address to listen on. Default: `'127.0.0.1'`. */
  host?: string
  /** 0 takes a free one. Default: 8787. */
  port?: number
  /**
   * The SQLite file, on a local disk. Default: `data/board.db` beside the boards file's nearest `package.json`, or with
   * none, beside the boards file.
   */
  database?: string
  /** Keeps the boards in this Redis, and not in SQLite. */
  redisUrl?: string
  /** Whether to use a Redis without checking that it keeps scores. Default: false. */
  volatile?: boolean
  /**
   * A folder with the game's `index.html`, to serve too. It is read once, after up to 15 s for a build that is being
   * written. The boards file, databases, backups, `node_modules` and names that begin with a dot are left out.
   */
  game?: string
  /** What more is known of that folder. */
  hosting?: GameHosting
  /** Sites whose pages may use the boards, besides those of the boards file. */
  origins?: string[]
  /** Every other site above a frame that shows the game, or `['*']`. Default: none. */
  frameAncestors?: string[]
  /** Addresses or ranges whose `X-Forwarded-For` is believed, such as `'loopback'`. Default: none. */
  trustProxy?: string[]
  /**
   * How many players may share an address, or an IPv6 /56. For each it gets 300 points an hour, 120 reads a minute, and
   * 25 KB of answers in 5 s, where an id in `among` counts as 1 KB. Reads are counted in each process. A new player
   * costs it 100 points. Those on the board can go on until it has spent five times its points, and go ahead of its
   * newcomers in the queue. Points are counted in Redis, or with SQLite in memory. Past a limit the answer is 429,
   * which like a 503 costs no points. Default: 40.
   */
  playersPerAddress?: number
  /**
   * The most threads that run `accept`. Each but the first starts when it is needed. Default: the cores less one, up to
   * 4.
   */
  workers?: number
  /** How many scores may wait for a thread. Past that, the busiest address gets a 503. Default: 64. */
  queue?: number
  /** The ms of processor time that one `accept` may take before its score is refused. Default: 20,000. */
  timeLimit?: number
  /** Takes each line of the log. Default: standard output. */
  log?: { write(line: string): void }
}

export const DEFAULTS = {
  host: '127.0.0.1',
  port: 8787,
  volatile: false,
  hosting: {} as GameHosting,
  origins: [] as string[],
  frameAncestors: [] as string[],
  trustProxy: [] as string[],
  playersPerAddress: PLAYERS_PER_ADDRESS,
  // One core is left for requests. A small container may see all of its host's.
  workers: Math.min(4, Math.max(1, availableParallelism() - 1)),
  queue: 64,
  timeLimit: 20_000,
}

export type Settings = ServeOptions & typeof DEFAULTS & { database: string }

/** Not the file's own folder, which a build may empty, and the same wherever a command is run from. */
function projectOf(path: string): string | undefined {
  const folder = dirname(path)
  if (folder === path) return undefined
  return existsSync(join(folder, 'package.json')) ? folder : projectOf(folder)
}

export function settingsOf(boardsFile: string, options: ServeOptions): Settings {
  const given = Object.entries(options).filter(([, value]) => value !== undefined)
  const database = join(projectOf(resolve(boardsFile)) ?? dirname(boardsFile), 'data/board.db')
  return { ...DEFAULTS, database, ...Object.fromEntries(given) }
}
