import type { GameEvent } from '../common/events.js'
import { clamp } from '../common/geometry.js'
import { INPUTS, type Input } from '../common/input.js'
import type { Run } from '../common/run.js'
import { TICKS_PER_SECOND } from '../common/units.js'
import type { Recording } from './recording.js'
import { type AnyRun, runFor } from './rule-sets.js'
import { decodeTrack, unrollTrack } from './track.js'

const TICKS_PER_KEYFRAME = 10 * TICKS_PER_SECOND

/** Plays a recording, and seeks in it by way of the snapshots that it takes as it goes. */
export class Playback {
  readonly recording: Recording
  readonly run: AnyRun
  /** In ticks. */
  readonly length: number
  readonly #codes: Uint8Array[]
  readonly #keyframes: unknown[]

  constructor(recording: Recording) {
    this.recording = recording
    this.run = runFor(recording)
    this.#codes = recording.inputs.map((text) => unrollTrack(decodeTrack(text) ?? []))
    this.length = this.#codes[0].length
    this.#keyframes = [this.run.snapshot()]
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
      this.#keyframes.push(this.run.snapshot())
    return events
  }

  seek(tick: number): void {
    const keyframe = clamp(Math.floor(tick / TICKS_PER_KEYFRAME), 0, this.#keyframes.length - 1)
    const run: Run = this.run
    const now = run.state.tick
    if (tick < now || now < keyframe * TICKS_PER_KEYFRAME) run.restore(this.#keyframes[keyframe])
    while (this.run.state.tick < tick && !this.ended) this.step()
  }
}
