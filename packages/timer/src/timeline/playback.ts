import { Sum, toMicros } from '@retro/core'
import { type Heap, NEVER } from '../heap.js'
import type { Motion, Property } from './motion.js'
import type { Untils } from './untils.js'

/** The due time of an event that is not coming. */
const IDLE = 4.5e12
/** The due time of an event that waits to be woken: an until, or the end of an endless tween. It is later than any real time. */
export const ASLEEP = 4e12

/** An event's work. It may return a callback of the user's, which must run only once the state is whole. */
type Handler = () => unknown

/** The events and the state of one playing of some steps. Its `value` is the time reached, in ms. */
export class Playback extends Sum {
  /** The time of the next event, in microseconds. */
  due = NEVER
  /** Whether untils pass, and endless repeats stop after their round. */
  skipping = false
  /** Set by the first `until`. */
  untils: Untils | undefined
  /** The head of a linked list of the motions that may be under way. */
  #firstMotion: Motion | undefined
  /** By key and then target. It is needed only while the steps are built. */
  properties: Map<string, Map<object, Property>> | undefined
  readonly motions: Motion[] = []
  /** What groups count: the steps of a `together` that have not ended, and the rounds of a `repeat`. */
  readonly counts: number[] = []
  /** The unrounded ms at which each event is due. */
  readonly dues: number[] = []
  readonly #handlers: Handler[] = []
  /** Set by a `together`. Without one, only one event is ever coming, so there is no need of a queue. */
  makeQueue: (() => Heap) | undefined
  #queue: Heap | undefined
  #first = 0

  /** Returns the event's number. Of events due at one time, the last added is first. */
  event(handler: Handler): number {
    this.#handlers.push(handler)
    return this.dues.push(IDLE) - 1
  }

  /** Sets the time of an event. No event can be added after this. */
  schedule(event: number, due = this.value): void {
    this.#queue ??= this.makeQueue?.()
    this.dues[event] = due
    if (this.#queue) {
      this.#queue.setDue(event, toMicros(due))
      this.#first = this.#queue.firstSlot
    } else if (due < IDLE) this.#first = event
    this.due = toMicros(this.dues[this.#first])
  }

  cancel(event: number): void {
    this.schedule(event, IDLE)
  }

  /** Plays the events up to a time. It stops early at one that has a callback, and returns that. */
  playTo(endMicros: number): (() => void) | undefined {
    while (this.due <= endMicros) {
      const event = this.#first
      this.set(this.dues[event])
      this.cancel(event)
      const callback = this.#handlers[event]()
      if (callback) return callback as () => void
    }
  }

  /** Gives each moving property its value at the time reached. */
  write(): void {
    const now = toMicros(this.value)
    let previous: Motion | undefined
    for (let motion = this.#firstMotion; motion; motion = motion.next) {
      if (motion.write(now)) previous = motion
      else {
        motion.listed = false
        if (previous) previous.next = motion.next
        else this.#firstMotion = motion.next
      }
    }
  }

  /** Makes `write` visit a motion, for as long as it is under way. */
  list(motion: Motion): void {
    if (motion.listed) return
    motion.listed = true
    motion.next = this.#firstMotion
    this.#firstMotion = motion
  }

  /** Goes back to before the first event, with the targets as it found them. Start values are kept. */
  rewind(): void {
    for (const motion of this.motions) motion.rewind()
    for (const event of this.dues.keys()) this.cancel(event)
    this.skipping = false
    this.set(0)
  }

  /** The position and the start values. Their number depends only on the steps. */
  save(): number[] {
    return [+this.skipping, this.dues, this.counts, this.motions.map((motion) => motion.save())].flat(2)
  }

  restore(numbers: number[]): void {
    let index = 0
    const next = (): number => numbers[index++]
    this.skipping = next() > 0
    for (const event of this.dues.keys()) this.schedule(event, next())
    this.untils?.restore()
    for (const group of this.counts.keys()) this.counts[group] = next()
    for (const motion of this.motions) {
      motion.restore(next)
      this.list(motion)
    }
  }
}
