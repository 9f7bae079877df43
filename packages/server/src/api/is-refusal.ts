import type { Refusal } from '@retro/highscores/server'

/** By name, since a boards file may have its own copy of the class. */
export const isRefusal = (error: unknown): error is Refusal => Object(error).name === 'Refusal'
