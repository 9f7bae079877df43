import type { OnlineError } from '@retro/highscores/client'

/** The server's own words, if it is the server that turned a request down. */
export function reasonOf(error: unknown): string | undefined {
  const { code, message } = error as Partial<OnlineError>
  return code === 'refused' ? message : undefined
}
