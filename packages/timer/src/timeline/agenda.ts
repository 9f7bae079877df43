import { toMicros } from '@retro/core'
import { Heap } from '../heap.js'

/** A function of the user's, which must run only once the timeline's state is whole. */
export type Callback = () => void

/** The step that a cue belongs to. */
export interface Player {
  /** Moves the steps on, as the cue has fallen due. */
  play(cue: Cue): void
}

/** Something that a step does at a moment, such as the end of a wait. */
export interface Cue {
  readonly id: number
  readonly player: Player
  /** Runs after the cue has played. */
  readonly callback: Callback | undefined
  /** The unrounded ms at which it plays. `Infinity` unless it is scheduled. */
  due: number
  /** Whether it waits with no time set: an `until`, or the end of an endless tween. */
  isHeld: boolean
}

/** Of cues that are due at one time, the last added is first. */
function isBefore(cue: Cue, other: Cue): boolean {
  const lead = toMicros(other.due) - toMicros(cue.due)
  return lead > 0 || (lead === 0 && cue.id > other.id)
}

/** The cues of a timeline, and which is next. */
export class Agenda {
  cues: Cue[] = []
  /** A cue that is before all the others, and so stays out of the queue. Most cues are. */
  #front: Cue | undefined
  /** Made when first needed, which with no `together` is never. */
  #queue: Heap | undefined
  #firstQueued!: Cue
  /** The untils that are held, and any that have since been passed or rewound. */
  #heldUntils: Cue[] | undefined

  /** The cue that is due first. If none is scheduled, its `due` is `Infinity`. */
  get next(): Cue {
    return this.#front ?? this.#firstQueued
  }

  get mayHoldUntil(): boolean {
    return this.#heldUntils !== undefined
  }

  /** Every cue must be added before any is scheduled. */
  add(player: Player, callback?: Callback): Cue {
    const cue = { id: this.cues.length, player, callback, due: Infinity, isHeld: false }
    this.cues.push(cue)
    this.#firstQueued = cue
    return cue
  }

  schedule(cue: Cue, due: number): void {
    this.cancel(cue)
    const { next } = this
    const isAlone = next.due === Infinity
    cue.due = due
    if (isAlone) this.#front = cue
    else this.#addBeside(cue, next)
  }

  cancel(cue: Cue): void {
    cue.isHeld = false
    if (cue.due < Infinity) this.#remove(cue)
  }

  #remove(cue: Cue): void {
    cue.due = Infinity
    if (cue === this.#front) this.#front = undefined
    else this.#requeue(cue)
  }

  #addBeside(cue: Cue, next: Cue): void {
    if (isBefore(cue, next)) {
      if (this.#front) this.#requeue(this.#front)
      this.#front = cue
    } else this.#requeue(cue)
  }

  #requeue(cue: Cue): void {
    this.#queue ??= new Heap(new Float64Array(this.cues.map(({ id }) => -id)))
    this.#queue.setDue(cue.id, toMicros(cue.due))
    this.#firstQueued = this.cues[this.#queue.firstSlot]
  }

  hold(cue: Cue): void {
    this.cancel(cue)
    cue.isHeld = true
    // Of held cues, only an until has a callback.
    if (!cue.callback) return
    this.#heldUntils ??= []
    this.#heldUntils.push(cue)
  }

  /** Has each `until` that is held ask its condition again. */
  releaseUntils(now: number): void {
    if (!this.#heldUntils) return
    this.#release(this.#heldUntils, now)
    this.#heldUntils = undefined
  }

  releaseAll(now: number): void {
    this.#release(this.cues, now)
  }

  #release(cues: Cue[], now: number): void {
    for (const cue of cues) if (cue.isHeld) this.schedule(cue, now)
  }
}
