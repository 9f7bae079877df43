import type { Leaderboard } from '@retro/highscores/leaderboard'
import { type AcceptedScore, type NameClaim, Refusal, type ScoreClaim } from '@retro/highscores/server'
import type { Bill } from './limits/write-limits.js'
import type { Log } from './log.js'
import { isOffensive } from './names.js'

export interface JudgeParts {
  bans: Leaderboard
  /** The game's own judgement of a run. */
  accept(claim: ScoreClaim, bill: Bill): Promise<AcceptedScore>
  log: Log
}

/** Decides what goes on the boards. Each check comes before those that cost more. */
export class Judge {
  readonly #parts: JudgeParts

  constructor(parts: JudgeParts) {
    this.#parts = parts
  }

  /** For each rename, and for each new score before `score`. */
  name(claim: NameClaim): Promise<void> {
    return this.#logRefusal(claim, async () => {
      await this.#refuseIfBanned(claim.player)
      if (isOffensive(claim.name)) throw new Refusal('That name cannot go on the board.')
    })
  }

  score(claim: ScoreClaim, bill: Bill): Promise<AcceptedScore> {
    const { board, player } = claim
    return this.#logRefusal(claim, async () => {
      const accepted = await this.#parts.accept(claim, bill)
      // A ban may have come while the run waited for a worker.
      await this.#refuseIfBanned(player)
      bill.dataBytes = Buffer.byteLength(JSON.stringify(accepted.data) ?? '')
      this.#parts.log.info({ board, player, score: accepted.score }, 'verified')
      return accepted
    })
  }

  async #refuseIfBanned(player: string): Promise<void> {
    if (await this.#parts.bans.get(player))
      throw new Refusal('You are banned from the board.', { status: 403 })
  }

  // Only these fields are logged. A request's headers hold the player's secret.
  #logRefusal<Result>({ board, player }: NameClaim, judge: () => Promise<Result>): Promise<Result> {
    return judge().catch((error) => {
      if (error instanceof Refusal) this.#parts.log.info({ board, player, reason: error.message }, 'refused')
      throw error
    })
  }
}
