import { Playback } from '@retro/replay'
import { INPUTS, type Input } from '../src/common/input.js'
import { type Recording, rulesNamed } from '../src/index.js'
import type { Codes } from '../src/replay/adapter.js'

/** Each tick's input for each player, for a test to play in its own way. */
export function inputsOf(recording: Recording): Input[][] {
  const step = ({ first, second }: Codes): Input[] =>
    [INPUTS[first], INPUTS[second]].slice(0, recording.options.players)
  const playback = new Playback({ ...rulesNamed(recording.rules), start: () => ({ step }) }, recording)
  return Array.from({ length: playback.length }, () => playback.step() ?? [])
}
