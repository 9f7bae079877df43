import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'

const fromServerFolder = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url))

/** Each is an option of the command line, where main.ts describes it. */
export const DEFAULTS = {
  host: '127.0.0.1',
  port: 8787,
  game: fromServerFolder('../demo/dist'),
  database: fromServerFolder('data/board.db'),
  volatile: false,
  origins: [] as string[],
  frameAncestors: [] as string[],
  trustProxy: [] as string[],
  playersPerAddress: 40,
  // One core is left for requests. A small container may see all of its host's.
  workers: Math.min(4, Math.max(1, availableParallelism() - 1)),
  queue: 64,
  timeLimit: 20_000,
}

export type Settings = typeof DEFAULTS & { redisUrl?: string }
