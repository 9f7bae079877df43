import { toStoredId } from '../../ids.js'

/** Escaped, since a brace in the name would end the hash tag. */
export const boardKey = (storedName: string): string => `retro-ranks:{${encodeURIComponent(storedName)}}`

/** What each of a board's keys in Redis begins with, for a backup. */
export const redisKeyPrefix = (board: string): string => boardKey(toStoredId('board', board))
