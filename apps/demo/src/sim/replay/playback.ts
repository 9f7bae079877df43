import type { GameEvent } from '../events.js'
import { INPUTS, type Input } from '../input.js'
import { RULES_VERSION, Run } from '../run.js'
import { type RunSnapshot, restoreRun, snapshotRun } from '../snapshot.js'
import { TICKS_PER_SECOND } from '../units.js'
import { type Recording, ReplayError } from './recording.js'
import { decodeTrack, unrollTrack } from './track.js'

const TICKS_PER_KEYFRAME = 10 * TICKS_PER_SECOND

/** Plays a recording, and seeks in it by way of the snapshots that it takes as it goes. */
export class Playback {
  readonly recording: Recording
  readonly run: Run
  /** In ticks. */
  readonly length: number
  readonly #codes: Uint8Array[]
  readonly #keyframes: RunSnapshot[]

  constructor(recording: Recording) {
    if (recording.rules !== RULES_VERSION) {
      throw new ReplayError(
        `The replay was made under rules ${recording.rules}, and this game has rules ${RULES_VERSION}.`,
      )
    }
    this.recording = recording
    this.run = new Run({ seed: recording.seed, players: recording.options.players })
    this.#codes = recording.inputs.map((text) => unrollTrack(decodeTrack(text) ?? []))
    this.length = this.#codes[0].length
    this.#keyframes = [snapshotRun(this.run)]
  }

  get ended(): boolean {
    return this.run.state.tick >= this.length || this.run.state.over
  }

  inputsAt(tick: number): Input[] {
    return this.#codes.map((codes) => INPUTS[codes[tick]])
  }

  step(): GameEvent[] {
    if (this.ended) return []
    const events = this.run.step(this.inputsAt(this.run.state.tick))
    if (this.run.state.tick === this.#keyframes.length * TICKS_PER_KEYFRAME)
      this.#keyframes.push(snapshotRun(this.run))
    return events
  }

  seek(tick: number): void {
    const keyframe = Math.floor(Math.max(0, tick) / TICKS_PER_KEYFRAME)
    restoreRun(this.run, this.#keyframes[Math.min(keyframe, this.#keyframes.length - 1)])
    while (this.run.state.tick < tick && !this.ended) this.step()
  }
}
