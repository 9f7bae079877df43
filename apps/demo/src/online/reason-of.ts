import type { OnlineError } from '@retro/highscores/client'

/** The server's own words, if it is the server that turned a request down, for now or for good. */
export function reasonOf(error: unknown): string | undefined {
  const { code, message }: Partial<OnlineError> = Object(error)
  return code === 'refused' || code === 'invalid' ? message : undefined
}

/** Whether asking again is of no use. */
export function isFinal(error: unknown): boolean {
  const { status } = error as OnlineError
  return reasonOf(error) !== undefined && status !== 429 && status < 500
}
