import { type AcceptedScore, Refusal, type ScoreClaim } from '@retro/highscores/server'
import { type BoardName, type Recording, ReplayError, timeOnBoard, toBoardEntry } from '@retro/rules'

/** To read a long track takes tens of ms, so that is left to the worker. */
function withoutTracks(data: unknown): unknown {
  const { inputs } = Object(data)
  return Array.isArray(inputs) ? { ...Object(data), inputs: inputs.map(() => '') } : data
}

/** Refuses what can be told at a glance, and gives the time that the run counts for. */
function timeOf({ board, player, score, data }: ScoreClaim): number {
  if (data === undefined) throw new Refusal('A score needs its recording.')
  try {
    const { scores, seed } = toBoardEntry(withoutTracks(data), player).recording
    if (score !== scores[0]) throw new Refusal('The score is not the one in its recording.')
    return timeOnBoard(board as BoardName, seed, Date.now())
  } catch (error) {
    throw error instanceof ReplayError ? new Refusal(error.message) : error
  }
}

/** Decides which runs go on Deadbolt's boards. `verify` gives a job to worker.ts. */
export async function acceptRun(
  claim: ScoreClaim,
  verify: (job: string) => Promise<Recording>,
): Promise<AcceptedScore> {
  const at = timeOf(claim)
  const data = await verify(JSON.stringify({ player: claim.player, data: claim.data }))
  return { score: data.scores[0], data, at }
}
