// Readers of what is typed on the command line.
import { existsSync } from 'node:fs'
import { InvalidArgumentError } from 'commander'
import { readOrigin } from '../../../highscores/src/leaderboard/server/cors.js'

function refuse(advice: string): never {
  throw new InvalidArgumentError(advice)
}

export const whole =
  (least: number, most: number) =>
  (text: string): number =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
      ? Number(text)
      : refuse(`Give a whole number from ${least} to ${most}.`)

/** An unset shell variable gives an empty argument. */
export const filled = (text: string): string => (text.trim() ? text : refuse('It cannot be empty.'))

export const existingFile = (text: string): string =>
  existsSync(text) ? text : refuse('There is no such file.')

export const list = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean)

export const origins = (text: string): string[] => list(text).map((origin) => readOrigin('an origin', origin))

export const playerId = (text: string): string =>
  /^[0-9a-f]{32}$/i.test(text) ? text.toLowerCase() : refuse('An id is 32 hex digits.')

/** The token goes to it, so only this machine may be reached by plain HTTP. */
export function apiUrl(text: string): string {
  const [url] =
    /^(https:\/\/[^/]+|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?)(\/.*)?\/api(?=\/?$)/.exec(text) ?? []
  return url ?? refuse('Give the url that the game uses, which starts with https:// and ends in /api.')
}
