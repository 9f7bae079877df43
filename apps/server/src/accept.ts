import { ReplayError } from '@retro/replay'
import {
  type BoardName,
  canPlay,
  checkClaim,
  HEIST_RULES,
  type Progress,
  rulesNamed,
  timeOnBoard,
  toBoardEntry,
} from '@retro/rules'
import { type AcceptedScore, Refusal, replayed, type ScoreClaim } from '@retro/server'

// `replayed` counts the steps, by which Cloudflare's limits charge. `toBoardEntry` has judged the options.
const play = replayed(rulesNamed(HEIST_RULES), { options: () => true })

/** Decides which runs go on Deadbolt's boards. */
export function acceptRun({ board, player, score, data, today, age }: ScoreClaim): AcceptedScore {
  if (data === undefined) throw new Refusal('A score needs its recording.')
  // `play` knows whether a run under rules that this server lacks should wait for it.
  const { rules } = Object(data)
  if (typeof rules === 'string' && !canPlay({ rules })) play({ board, player, data, today, age })
  try {
    const { recording } = toBoardEntry(data, player)
    if (score !== recording.scores[0]) throw new Refusal('The score is not the one in its recording.')
    // The run may have waited past midnight for a thread.
    const now = Math.max(today.startsAt, Math.min(Date.now(), today.endsAt - 1))
    const at = timeOnBoard(board as BoardName, recording.seed, now)
    checkClaim(recording, play({ board, player, data: recording, today }).details as unknown as Progress)
    return { score, data: recording, at }
  } catch (error) {
    throw error instanceof ReplayError ? new Refusal(error.message) : error
  }
}
