import { clamp } from '../common/geometry.js'
import { INPUTS, type Input } from '../common/input.js'
import { TICKS_PER_SECOND } from '../common/units.js'
import type { GameEvent, Run } from '../run.js'
import type { Recording } from './recording.js'
import { type AnyRun, runFor } from './rule-sets.js'
import { decodeTrack, unrollTrack } from './track.js'

const LEAST_KEYFRAME_TICKS = 10 * TICKS_PER_SECOND
/** A few bytes of recording can last for hours, and each keyframe holds a whole floor. */
const MAX_KEYFRAMES = 360

/** Plays a recording, and seeks in it by way of the snapshots that it takes as it goes. */
export class Playback {
  readonly recording: Recording
  readonly run: AnyRun
  /** In ticks. */
  readonly length: number
  readonly #codes: Uint8Array[]
  readonly #keyframes: unknown[]
  readonly #keyframeTicks: number

  constructor(recording: Recording) {
    this.recording = recording
    this.run = runFor(recording)
    this.#codes = recording.inputs.map((text) => unrollTrack(decodeTrack(text) ?? []))
    this.length = this.#codes[0].length
    this.#keyframeTicks = Math.max(LEAST_KEYFRAME_TICKS, Math.ceil(this.length / MAX_KEYFRAMES))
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
    if (this.run.state.tick === this.#keyframes.length * this.#keyframeTicks)
      this.#keyframes.push(this.run.snapshot())
    return events
  }

  seek(tick: number): void {
    const keyframe = clamp(Math.floor(tick / this.#keyframeTicks), 0, this.#keyframes.length - 1)
    const run: Run = this.run
    const now = run.state.tick
    if (tick < now || now < keyframe * this.#keyframeTicks) run.restore(this.#keyframes[keyframe])
    while (this.run.state.tick < tick && !this.ended) this.step()
  }
}
