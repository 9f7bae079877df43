import { Playback, type Replay, ReplayError } from '@retro/replay'
import type { Run, RunOptions } from '../run.js'
import type { Progress, RunPlayback, RunRecorder } from './adapter.js'
import { checkLength, FORMAT_1, fromFormat1, shapeNamed } from './format-1.js'
import { NAME_PREFIX, rulesNamed } from './rule-sets.js'
import { expectField, isCount, readSetup } from './setup.js'

const MAX_REPLAY_BYTES = 2 ** 20
const BYTE_ORDER_MARK = /^\ufeff/

/** A replay, and beside it the scores and the wave that it claims, as a run that has not ended has no result. */
export interface Recording extends Replay, Progress {
  seed: string
  options: Pick<RunOptions, 'players' | 'continued'>
}

export function recordingOf(recorder: RunRecorder<Run>): Recording {
  return { ...recorder.replay(), ...recorder.game.progress } as Recording
}

/** Whether text that may be cut off or damaged was meant as a replay. */
export function looksLikeReplay(text: string): boolean {
  return text.includes(FORMAT_1) || text.includes(`"${NAME_PREFIX}`)
}

/** Checks the shape of parsed JSON, of any format. Whether it plays out as claimed is for `verifyPlayback`. */
export function toRecording(value: unknown): Recording {
  const replay: Recording = Object(value).format === FORMAT_1 ? fromFormat1(Object(value)) : Object(value)
  if (typeof replay.rules !== 'string' || !replay.rules.startsWith(NAME_PREFIX)) {
    throw new ReplayError('damaged', 'This is not a Deadbolt replay.')
  }
  const { players, continued } = readSetup(replay)
  const { scores, wave } = { ...Object(replay.result?.details), ...replay }
  expectField('scores', Array.isArray(scores) && scores.length === players && scores.every(isCount))
  expectField('wave', isCount(wave))
  checkLength(replay.steps)
  // Opening it checks the rest, whether or not this game has its rules.
  new Playback(shapeNamed(replay.rules), replay)
  return { ...replay, options: continued ? { players, continued } : { players }, scores, wave }
}

/** For what has been stored, which may be of any format, or anything at all. */
export function recordingIn(value: unknown): Recording | undefined {
  try {
    return toRecording(value)
  } catch (error) {
    if (error instanceof ReplayError) return undefined
    throw error
  }
}

/** Throws a `ReplayError` if this game does not have its rules. */
export const playbackOf = (recording: Recording): RunPlayback =>
  new Playback(rulesNamed(recording.rules), recording)

/** Call it before reading a file, so that a huge one is never read. */
export function checkReplaySize(bytes: number): void {
  if (bytes > MAX_REPLAY_BYTES)
    throw new ReplayError('too-long', 'The file is over 1 MB, too big to be a replay.')
}

export function parseRecording(text: string): Recording {
  let value: unknown
  try {
    value = JSON.parse(text.replace(BYTE_ORDER_MARK, ''))
  } catch {
    const reason = looksLikeReplay(text)
      ? 'The replay is cut off or damaged: it is not whole JSON.'
      : 'This is not a Deadbolt replay: it is not JSON in UTF-8.'
    throw new ReplayError('damaged', reason)
  }
  return toRecording(value)
}
