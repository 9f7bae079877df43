import type { Leaderboard } from '@retro/highscores/leaderboard'
import { type AcceptedScore, type NameClaim, Refusal, type ScoreClaim } from '@retro/highscores/server'
import { type BoardEntry, type BoardName, ReplayError, timeOnBoard, toBoardEntry } from '@retro/rules'
import type { Limits } from './limits.js'
import { isOffensive } from './names.js'
import type { Verifier } from './verifier.js'

export interface JudgeParts {
  bans: Leaderboard
  limits: Limits
  verifier: Verifier
}

function entryOf({ board, player, score, data }: ScoreClaim): BoardEntry & { at: number } {
  if (data === undefined) throw new Refusal('A score needs its recording.')
  try {
    const entry = toBoardEntry(data, player)
    if (score !== entry.recording.scores[0]) throw new Refusal('The score is not the one in its recording.')
    return { ...entry, at: timeOnBoard(board as BoardName, entry.recording.seed, Date.now()) }
  } catch (error) {
    throw error instanceof ReplayError ? new Refusal(error.message) : error
  }
}

/** Decides what goes on the boards. Each check comes before those that cost more. */
export class Judge {
  readonly #parts: JudgeParts

  constructor(parts: JudgeParts) {
    this.#parts = parts
  }

  /** For each rename, and for each new score before `score`. */
  async name({ player, name }: NameClaim, address: string): Promise<void> {
    await this.#refuseIfBanned(player)
    await this.#parts.limits.write(player, address, 1)
    if (isOffensive(name)) throw new Refusal('That name cannot go on the board.')
  }

  async score(claim: ScoreClaim, address: string): Promise<AcceptedScore> {
    const { recording, at, minutes } = entryOf(claim)
    await this.#parts.limits.write(claim.player, address, minutes)
    const score = await this.#parts.verifier.scoreOf(recording)
    // A ban may have come while the run waited for a worker.
    await this.#refuseIfBanned(claim.player)
    return { score, data: recording, at }
  }

  async #refuseIfBanned(player: string): Promise<void> {
    if (await this.#parts.bans.get(player))
      throw new Refusal('You are banned from the board.', { status: 403 })
  }
}
