import { type GameEvent, type Input, steer } from '@retro/rules'
import type { Mode } from './mode.js'

/** After a stop, only a longer one can come within this many ticks, so that quick kills do not stutter. */
export const REST_TICKS = 30

/** Each of the stick's axes and the button, as it is now or, if that is as it was, as it was in between. */
function withChange(before: Input, between: Input, now: Input): Input {
  const pick = <Part extends 'dx' | 'dy' | 'fire'>(part: Part): Input[Part] =>
    now[part] === before[part] ? between[part] : now[part]
  return steer(pick('dx'), pick('dy'), pick('fire'))
}

/** Holds the run still for a moment after a hit. The rules and the recording know nothing of it. */
export class HitStop {
  readonly #lengths: Mode['hitStops']
  #ticksLeft = 0
  #restLeft = 0
  #lastLength = 0
  /** The inputs of the last tick that ran, and those with whatever has changed in the stop. */
  #before: Input[] = []
  #kept: Input[] | undefined

  constructor(lengths: Mode['hitStops']) {
    this.#lengths = lengths
  }

  /** Call it with the events of each tick that ran. */
  notice(events: readonly GameEvent[]): void {
    const length = Math.max(0, ...events.map(({ type }) => this.#lengths[type] ?? 0))
    if (this.#restLeft > 0) this.#restLeft--
    if (length <= (this.#restLeft > 0 ? this.#lastLength : 0)) return
    this.#ticksLeft = this.#lastLength = length
    this.#restLeft = REST_TICKS
  }

  /** Nothing while the run is held. The tick after gets any tap or release that began and ended in the stop. */
  pass(inputs: Input[]): Input[] | undefined {
    const merged =
      this.#kept?.map((kept, player) => withChange(this.#before[player], kept, inputs[player])) ?? inputs
    if (this.#ticksLeft > 0) {
      this.#ticksLeft--
      this.#kept = merged
      return undefined
    }
    this.cancel()
    this.#before = merged
    return merged
  }

  cancel(): void {
    this.#ticksLeft = 0
    this.#kept = undefined
  }
}
