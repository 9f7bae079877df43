import { ReplayError } from '@retro/replay'
import { type BoardName, timeOnBoard, toBoardEntry, verifyReplay } from '@retro/rules'
import { type AcceptedScore, Refusal, type ScoreClaim } from '@retro/server'

/** Decides which runs go on Deadbolt's boards. */
export function acceptRun({ board, player, score, data, today }: ScoreClaim): AcceptedScore {
  if (data === undefined) throw new Refusal('A score needs its recording.')
  try {
    const { recording } = toBoardEntry(data, player)
    if (score !== recording.scores[0]) throw new Refusal('The score is not the one in its recording.')
    // The run may have waited past midnight for a thread.
    const now = Math.max(today.startsAt, Math.min(Date.now(), today.endsAt - 1))
    const at = timeOnBoard(board as BoardName, recording.seed, now)
    return { score, data: verifyReplay(JSON.stringify(recording)), at }
  } catch (error) {
    throw error instanceof ReplayError ? new Refusal(error.message) : error
  }
}
