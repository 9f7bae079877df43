import { createHash, randomUUID } from 'node:crypto'
import type { Standings } from '@retro/highscores/leaderboard'
import {
  EXPERT,
  HEIST_RULES,
  HeistRun,
  Pilot,
  playOut,
  QUIT,
  Recorder,
  type Recording,
  steer,
  TICKS_PER_SECOND,
} from '@retro/rules'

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

/** Clears a floor, and then wavers over its upgrades for so many ticks, each of which takes a byte. */
export function paddedRun(player: string, ticks: number): Recording {
  const run = new HeistRun({ seed: 'any', players: 1, player })
  const recorder = new Recorder(run)
  const pilot = new Pilot(0, EXPERT, 'any')
  while (!run.state.offer && !run.state.over) recorder.step([pilot.next(run)])
  for (let tick = 0; tick < ticks && !run.state.over; tick++) recorder.step([steer(0, tick % 2)])
  while (!run.state.over) recorder.step([QUIT])
  return recorder.toRecording()
}

/** A player who speaks plain HTTP, and so can send what the game never would. */
export class Player {
  readonly secret = randomUUID()
  readonly id = createHash('sha256').update(this.secret).digest('hex').slice(0, 32)
  readonly headers = { authorization: `Bearer ${this.secret}`, 'content-type': 'application/json' }

  constructor(readonly name = 'ADA') {}

  run(seed = 'any', seconds = 0): Recording {
    return pilotedRun(this.id, seed, seconds)
  }

  async post(url: string, route: string, fields: object, headers = {}): Promise<Reply> {
    const response = await fetch(`${url}api/${route}`, {
      method: 'POST',
      headers: { ...this.headers, ...headers },
      body: JSON.stringify({ board: 'heist', name: this.name, ...fields }),
    })
    const retryAfter = Number(response.headers.get('retry-after'))
    return { status: response.status, retryAfter, ...((await response.json()) as object) }
  }

  submit(url: string, data: Recording, fields = {}): Promise<Reply> {
    return this.post(url, 'submit', { score: data.scores[0], data, ...fields })
  }
}
