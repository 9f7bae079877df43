import type { AcceptedScore, ScoreClaim } from '@retro/highscores/server'
import type { BoardConfig, ServerConfig } from '../config.js'

/** What the claim's own board makes of it. */
export async function acceptOf(
  { boards }: ServerConfig,
  claim: ScoreClaim,
  request: Request,
): Promise<AcceptedScore> {
  return (boards.find(({ name }) => name === claim.board) as BoardConfig).accept(claim, request)
}
