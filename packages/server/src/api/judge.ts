import type { Leaderboard } from '@retro/highscores/leaderboard'
import { type AcceptedScore, type NameClaim, Refusal, type ScoreClaim } from '@retro/highscores/server'
import { isRefusal } from '../../../highscores/src/leaderboard/server/refusal.js'
import type { Config } from '../config.js'
import type { Bill } from '../limits/write-limits.js'
import type { Log } from '../log.js'
import { isOffensive } from './names.js'

export interface JudgeParts {
  boards: Config['boards']
  bans: Leaderboard
  /** Runs the `accept` of the claim's board, and adds its work to the bill. */
  accept(claim: ScoreClaim, request: Request, bill: Bill): Promise<AcceptedScore>
  acceptName: Config['acceptName']
  log: Log
}

/** Decides what goes on the boards. Each check comes before those that cost more. */
export class Judge {
  readonly #parts: JudgeParts

  constructor(parts: JudgeParts) {
    this.#parts = parts
  }

  /** For each rename, and for each new score before `score`. */
  name(claim: NameClaim, request: Request): Promise<void> {
    return this.#logRefusal(claim, async () => {
      await this.#refuseIfBanned(claim.player)
      if (isOffensive(claim.name)) throw new Refusal('That name cannot go on the board.')
      await this.#parts.acceptName?.(claim, request)
    })
  }

  score(claim: ScoreClaim, request: Request, bill: Bill): Promise<AcceptedScore> {
    const { board, player } = claim
    return this.#logRefusal(claim, async () => {
      const accepted = await this.#parts.accept(claim, request, bill)
      // A ban may have come while the run waited for a worker.
      await this.#refuseIfBanned(player)
      const { data, details } = { data: claim.data, ...accepted }
      bill.dataBytes = new TextEncoder().encode(JSON.stringify([data, details])).length
      const { keep = 'best' } = this.#parts.boards.find(({ name }) => name === board) ?? {}
      bill.keepsWorse = keep !== 'best'
      this.#parts.log.info({ board, player, score: accepted?.score }, 'verified')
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
      if (isRefusal(error)) this.#parts.log.info({ board, player, reason: error.message }, 'refused')
      throw error
    })
  }
}
