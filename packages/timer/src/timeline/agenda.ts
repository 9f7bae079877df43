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

/** The cues of a timeline, and which is next. Of cues that are due at one time, the last added is first. */
export class Agenda {
  cues: Cue[] = []
  /** With no `together`, only one cue is ever scheduled. Not making a heap then halves the cost of an `animate`. */
  hasBranches = false
  #heap: Heap | undefined
  #next!: Cue
  /** The untils that are held, and any that have since been passed or rewound. */
  #heldUntils: Cue[] | undefined

  /** The cue that is due first. If none is scheduled, its `due` is `Infinity`. */
  get next(): Cue {
    return this.#next
  }

  get mayHoldUntil(): boolean {
    return this.#heldUntils !== undefined
  }

  /** Every cue must be added before any is scheduled. */
  add(player: Player, callback?: Callback): Cue {
    this.#next = { id: this.cues.length, player, callback, due: Infinity, isHeld: false }
    this.cues.push(this.#next)
    return this.#next
  }

  schedule(cue: Cue, due: number): void {
    cue.due = due
    cue.isHeld = false
    if (this.hasBranches) {
      this.#heap ??= new Heap(new Float64Array(this.cues.map(({ id }) => -id)))
      this.#heap.setDue(cue.id, toMicros(due))
      this.#next = this.cues[this.#heap.firstSlot]
    } else if (due < Infinity) this.#next = cue
  }

  cancel(cue: Cue): void {
    this.schedule(cue, Infinity)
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
