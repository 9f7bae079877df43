import { createHash, randomUUID } from 'node:crypto'
import type { Standings } from '@retro/highscores/leaderboard'
import { EXPERT, HEIST_RULES, type HeistRun, playOut, type Recording, TICKS_PER_SECOND } from '@retro/rules'

export interface Reply {
  status: number
  retryAfter: number
  standings?: Standings
  error?: string
}

/** Has the pilot play Heist as that player, and give up after so many seconds, once it has scored. */
export function pilotedRun(player: string, seed: string, seconds = 0): Recording {
  return playOut<HeistRun>({
    rules: HEIST_RULES,
    seed,
    player,
    skills: [EXPERT],
    until: ({ state, scores }) => scores[0] > 0 && state.tick >= seconds * TICKS_PER_SECOND,
  }).toRecording()
}

/** A player who speaks plain HTTP, and so can send what the game never would. */
export class Player {
  readonly secret = randomUUID()
  readonly id = createHash('sha256').update(this.secret).digest('hex').slice(0, 32)

  constructor(readonly name = 'ADA') {}

  run(seed = 'any', seconds = 0): Recording {
    return pilotedRun(this.id, seed, seconds)
  }

  async post(url: string, route: string, fields: object, headers = {}): Promise<Reply> {
    const response = await fetch(`${url}api/${route}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${this.secret}`, 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ board: 'heist', name: this.name, ...fields }),
    })
    const retryAfter = Number(response.headers.get('retry-after'))
    return { status: response.status, retryAfter, ...((await response.json()) as object) }
  }

  submit(url: string, data: Recording, fields = {}): Promise<Reply> {
    return this.post(url, 'submit', { score: data.scores[0], data, ...fields })
  }
}
