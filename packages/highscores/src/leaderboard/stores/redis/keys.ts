import { toStoredId } from '../../ids.js'

export const VERSION = 2

/** Escaped, since a brace in the name would end the hash tag. */
export const boardKey = (storedName: string): string => `retro-ranks:{${encodeURIComponent(storedName)}}`

/** It never exists. A cluster runs no script with a missing key while it moves their slot, so none sees half of a board. */
export const absentKey = (storedName: string): string => `${boardKey(storedName)}:absent`

/** What each of a board's keys in Redis begins with, for a backup. */
export const redisKeyPrefix = (board: string): string => boardKey(toStoredId('board', board))
