import {
  checkAmount,
  checkFinite,
  checkObject,
  checkRange,
  checkVersion,
  cos,
  exp,
  hypot,
  sin,
} from '@retro/core'
import { checkTime, MAX_MS } from './limits.js'

/** It rests once its swing is this share of its largest. */
const RESTING_SHARE = 1e-4

/** Options of {@link Spring}. */
export interface SpringOptions {
  /** Where it rests at first. Default: 0. */
  value?: number
  /** The ms that one swing there and back would take with no damping: 1 or more. Default: 300. */
  duration?: number
  /**
   * From 0, which never overshoots from rest, to 0.99, which rings for long. The damping ratio is `1 - bounce`.
   * Default: 0.
   */
  bounce?: number
}

/** The saved state of a {@link Spring}. */
export interface SpringSnapshot {
  /** The format of this snapshot. */
  version: 1
  /** Where it is. */
  value: number
  /** Where it is going. */
  target: number
  /** `value - target`, without the digits that `value` has lost. */
  gap: number
  /** In units a second. */
  velocity: number
  /** Its largest swing since it last rested. */
  largestSwing: number
}

/**
 * A number that chases a target, and keeps its velocity when the target moves. It is the same at any frame rate, to
 * 10⁻⁹ of the gap.
 */
export class Spring {
  /** In radians a second, with no damping. */
  readonly #frequency: number
  readonly #dampingRatio: number
  #value: number
  #target: number
  #gap = 0
  #velocity = 0
  #largestSwing = 0

  constructor(options: SpringOptions = {}) {
    const { value = 0, duration = 300, bounce = 0 } = checkObject('options', options)
    this.#value = this.#target = checkFinite('value', value)
    this.#frequency = (2000 * Math.PI) / checkTime('duration', duration, 1)
    this.#dampingRatio = 1 - checkRange('bounce', bounce, 0, 0.99)
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Spring'
  }

  /** Where it is. Setting it keeps the target and the velocity. */
  get value(): number {
    return this.#value
  }

  set value(value: number) {
    this.#push(checkFinite('value', value), this.#target)
  }

  /** Where it is going. Setting it keeps the value and the velocity. */
  get target(): number {
    return this.#target
  }

  set target(target: number) {
    this.#push(this.#value, checkFinite('target', target))
  }

  /** In units a second. Set it to give the spring a kick. */
  get velocity(): number {
    return this.#velocity
  }

  set velocity(velocity: number) {
    this.#velocity = checkFinite('velocity', velocity)
    this.#noteSwing()
  }

  /** Whether it is still, and exactly on its target. It rests once its swing is a ten-thousandth of its largest. */
  get resting(): boolean {
    return this.#gap === 0 && this.#velocity === 0
  }

  /** How far it would swing with no damping. Time only ever lessens it, so it tells when to rest at any frame rate. */
  get #swing(): number {
    return hypot(this.#gap, this.#velocity / this.#frequency)
  }

  /** Lets `dt` ms pass. A negative `dt` counts as 0. */
  update(dt: number): void {
    if (checkFinite('dt', dt) <= 0 || this.resting) return
    this.#move(Math.min(dt, 1000 * MAX_MS) / 1000)
    if (this.#swing <= this.#largestSwing * RESTING_SHARE) this.#gap = this.#velocity = this.#largestSwing = 0
    this.#value = this.#target + this.#gap
  }

  /** The state as plain data, for `restore`. */
  snapshot(): SpringSnapshot {
    const { value, target, velocity } = this
    return { version: 1, value, target, gap: this.#gap, velocity, largestSwing: this.#largestSwing }
  }

  /** Continues from a snapshot of a spring with the same `duration` and `bounce`. */
  restore(snapshot: SpringSnapshot): void {
    checkVersion('snapshot', snapshot, 1)
    const { value, target, gap, velocity, largestSwing } = snapshot
    checkFinite('snapshot.value', value)
    checkFinite('snapshot.target', target)
    const rounding = 2 * Number.EPSILON * (Math.abs(value) + Math.abs(target))
    checkRange('snapshot.gap', gap, value - target - rounding, value - target + rounding)
    checkFinite('snapshot.velocity', velocity)
    this.#largestSwing = checkAmount('snapshot.largestSwing', largestSwing)
    this.#value = value
    this.#target = target
    this.#gap = gap
    this.#velocity = velocity
  }

  /** The exact solution of a damped oscillator, so a long step is as good as many short ones. */
  #move(seconds: number): void {
    const [gap, velocity, frequency] = [this.#gap, this.#velocity, this.#frequency]
    const decayRate = this.#dampingRatio * frequency
    const ringRate = frequency * Math.sqrt(1 - this.#dampingRatio * this.#dampingRatio)
    const decay = exp(-decayRate * seconds)
    const cosine = decay * cos(ringRate * seconds)
    const sine = decay * (ringRate === 0 ? seconds : sin(ringRate * seconds) / ringRate)
    this.#gap = gap * cosine + (velocity + decayRate * gap) * sine
    this.#velocity = velocity * cosine - (frequency * frequency * gap + decayRate * velocity) * sine
  }

  #push(value: number, target: number): void {
    // A game sets the same target in every frame, which must not round the gap.
    if (value === this.#value && target === this.#target) return
    this.#gap = checkFinite('value - target', value - target)
    this.#value = value
    this.#target = target
    this.#noteSwing()
  }

  #noteSwing(): void {
    this.#largestSwing = this.resting ? 0 : Math.max(this.#largestSwing, this.#swing)
  }
}
