import { ReplayError, verify } from '@retro/replay'
import type { Progress, RunPlayback } from './adapter.js'
import { checkReplaySize, parseRecording, type Recording } from './recording.js'
import { modeNameOf, rulesNamed } from './rule-sets.js'

export function describeResult({ rules, scores, wave }: Progress & { rules: string }): string {
  return `${scores.join(' and ')} ${modeNameOf(rules) === 'heist' ? 'on floor' : 'in wave'} ${wave}`
}

/** Throws a `ReplayError` unless the recording claims the scores and the wave that its inputs earn. */
export function checkClaim(recording: Recording, earned: Progress): void {
  const claimed = describeResult(recording)
  const reached = describeResult({ rules: recording.rules, ...earned })
  if (reached !== claimed)
    throw new ReplayError('differs', `The replay claims ${claimed}, but reaches ${reached}.`)
}

/** Plays to the end, and throws a `ReplayError` unless the game ends there as the recording claims. */
export function verifyPlayback(playback: RunPlayback, recording: Recording): void {
  playback.seek(playback.length)
  checkClaim(recording, playback.game.progress)
  playback.verify()
}

/**
 * Plays the text of a replay file under the rules that it names. Returns the recording if its inputs earn the
 * scores and the wave that it claims, and otherwise throws a `ReplayError` that says why not.
 */
export function verifyReplay(text: string): Recording {
  checkReplaySize(text.length)
  const recording = parseRecording(text)
  const rules = rulesNamed(recording.rules)
  const game = rules.start(recording)
  try {
    verify({ ...rules, start: () => game }, recording)
  } finally {
    // Whatever else is wrong, how far the run got is the clearest thing to say.
    checkClaim(recording, game.progress)
  }
  return recording
}
