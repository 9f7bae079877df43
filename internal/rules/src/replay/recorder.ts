import { copy } from '../common/copy.js'
import type { Input } from '../common/input.js'
import type { GameEvent, Run } from '../run.js'
import { Playback } from './playback.js'
import { FORMAT, FORMAT_VERSION, type Recording } from './recording.js'
import { type AnyRun, runFor } from './rule-sets.js'
import { encodeTrack, extendTrack, type Stretch } from './track.js'

/** Steps a run and keeps its inputs, up to the tick at which the scores are final. */
export class Recorder<Recorded extends Run = AnyRun> {
  readonly run: Recorded
  readonly #tracks: Stretch[][]

  /** The run must not have been stepped yet. */
  constructor(run: Recorded) {
    this.run = run
    this.#tracks = Array.from({ length: run.options.players }, () => [])
  }

  /** Carries on from where a recording stops. */
  static resume(recording: Recording): Recorder {
    const playback = new Playback(recording)
    const recorder = new Recorder(runFor(recording))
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
    const { rules, options, scores, state } = this.run
    const { players, player, continued } = options
    return {
      format: FORMAT,
      version: FORMAT_VERSION,
      rules,
      seed: options.seed,
      options: copy({ players, player, continued }),
      scores,
      wave: state.wave,
      inputs: this.#tracks.map(encodeTrack),
    }
  }
}
