import { createHash, randomUUID } from 'node:crypto'
import type { Standings } from '@retro/highscores/leaderboard'

export interface Reply {
  status: number
  retryAfter: number
  standings?: Standings
  error?: string
}

/** A player who speaks plain HTTP, and so can send what a game never would. */
export class Caller {
  readonly secret = randomUUID()
  readonly id = createHash('sha256').update(this.secret).digest('hex').slice(0, 32)
  readonly headers = { authorization: `Bearer ${this.secret}`, 'content-type': 'application/json' }

  constructor(
    readonly name = 'ADA',
    readonly board = 'main',
  ) {}

  async post(url: string, route: string, fields: object, headers = {}): Promise<Reply> {
    const response = await fetch(`${url}api/${route}`, {
      method: 'POST',
      headers: { ...this.headers, ...headers },
      body: JSON.stringify({ board: this.board, name: this.name, ...fields }),
    })
    const retryAfter = Number(response.headers.get('retry-after'))
    return { status: response.status, retryAfter, ...((await response.json()) as object) }
  }
}
