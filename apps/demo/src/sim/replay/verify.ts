import type { Playback } from './playback.js'

export interface Verification {
  /** What the inputs really lead to. */
  scores: number[]
  wave: number
  /** Why the recording is not what it claims, in one line, or null if it is. */
  problem: string | null
}

export function describeResult({ scores, wave }: Pick<Verification, 'scores' | 'wave'>): string {
  return `${scores.join(' and ')} in wave ${wave}`
}

function problemWith({ run, length, recording }: Playback): string | null {
  const reached = describeResult({ scores: run.scores, wave: run.state.sector })
  const claimed = describeResult(recording)
  if (reached !== claimed) return `The replay claims ${claimed}, but reaches ${reached}.`
  if (!run.state.over) return 'The replay is cut off or edited: its inputs stop before the game ends.'
  if (run.state.tick < length) return 'The replay is edited: its inputs go on after the game ends.'
  return null
}

/** Plays to the end, and compares the outcome with the claim. */
export function verify(playback: Playback): Verification {
  playback.seek(playback.length)
  return { scores: playback.run.scores, wave: playback.run.state.sector, problem: problemWith(playback) }
}
