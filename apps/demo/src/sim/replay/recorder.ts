import type { GameEvent } from '../events.js'
import type { Input } from '../input.js'
import { RULES_VERSION, Run, type RunOptions } from '../run.js'
import { Playback } from './playback.js'
import { FORMAT, FORMAT_VERSION, type Recording } from './recording.js'
import { encodeTrack, extendTrack, type Stretch } from './track.js'

/** Steps a run and keeps its inputs, up to the tick at which the scores are final. */
export class Recorder {
  readonly run: Run
  readonly #tracks: Stretch[][]

  constructor(options: RunOptions) {
    this.run = new Run(options)
    this.#tracks = Array.from({ length: options.players }, () => [])
  }

  /** Carries on from where a recording stops. */
  static resume(recording: Recording): Recorder {
    const playback = new Playback(recording)
    const recorder = new Recorder(playback.run.options)
    for (let tick = 0; tick < playback.length; tick++) recorder.step(playback.inputsAt(tick))
    return recorder
  }

  step(inputs: readonly Input[]): GameEvent[] {
    if (!this.run.state.over) {
      for (const [player, track] of this.#tracks.entries()) extendTrack(track, inputs[player])
    }
    return this.run.step(inputs)
  }

  toRecording(): Recording {
    const { options, scores, state } = this.run
    return {
      format: FORMAT,
      version: FORMAT_VERSION,
      rules: RULES_VERSION,
      seed: options.seed,
      options: { players: options.players },
      scores,
      wave: state.sector,
      inputs: this.#tracks.map(encodeTrack),
    }
  }
}
