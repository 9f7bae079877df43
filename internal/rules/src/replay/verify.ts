import { HEIST_RULES } from '../heist/heist-run.js'
import { Playback } from './playback.js'
import { checkReplaySize, parseRecording, type Recording, ReplayError } from './recording.js'

export function describeResult({
  rules,
  scores,
  wave,
}: Pick<Recording, 'rules' | 'scores' | 'wave'>): string {
  return `${scores.join(' and ')} ${rules === HEIST_RULES ? 'on floor' : 'in wave'} ${wave}`
}

/** Plays to the end, and throws a `ReplayError` unless the game ends there as the recording claims. */
export function verify(playback: Playback): void {
  const { run, length, recording } = playback
  playback.seek(length)
  const reached = describeResult({ rules: run.rules, scores: run.scores, wave: run.state.wave })
  const claimed = describeResult(recording)
  if (reached !== claimed) throw new ReplayError(`The replay claims ${claimed}, but reaches ${reached}.`)
  if (!run.state.over)
    throw new ReplayError('The replay is cut off or edited: its inputs stop before the game ends.')
  if (run.state.tick < length)
    throw new ReplayError('The replay is edited: its inputs go on after the game ends.')
}

/**
 * Plays the text of a replay file under the rules that it names. Returns the recording if its inputs earn the
 * scores and the wave that it claims, and otherwise throws a `ReplayError` that says why not.
 */
export function verifyReplay(text: string): Recording {
  checkReplaySize(text.length)
  const recording = parseRecording(text)
  verify(new Playback(recording))
  return recording
}
