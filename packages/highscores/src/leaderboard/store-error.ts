import { show } from '@retro/core'

const NAME = 'RankStoreError'

export function storeError(board: string, cause: unknown): Error {
  const reason = (cause instanceof Error && cause.message) || cause
  return Object.assign(new Error(`Leaderboard ${show(board)}: ${reason}`, { cause }), { name: NAME })
}

/** By name, since in CommonJS each entry point would have its own copy of a class. */
export const isStoreError = (error: unknown): boolean => error instanceof Error && error.name === NAME
