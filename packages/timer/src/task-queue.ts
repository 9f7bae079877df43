import { Heap } from './heap.js'
import { Instant, type Moment } from './instant.js'
import type { SavedTask } from './scheduler-snapshot.js'

const NO_SLOT = -1
/** Odd, so that ids in steps of a round number do not share a few buckets. */
const SPARE_ROOM = 7
/** Shrinking this late leaves few tasks to move, so it makes no pause. */
const SHRINK_RATIO = 64

/** A paused task is due at this time plus the time it has left: after every real time. */
const PAUSED_MICROS = 3e15

const TIMINGS_PER_SLOT = 3
const fractionAt = (slot: number): number => slot * TIMINGS_PER_SLOT
const intervalAt = (slot: number): number => slot * TIMINGS_PER_SLOT + 1
const runsAt = (slot: number): number => slot * TIMINGS_PER_SLOT + 2

/**
 * Pending tasks in firing order, each in a numbered slot of flat arrays. Its capacity is fixed: `resized` gives a
 * larger or a smaller queue.
 */
export class TaskQueue<Task> {
  readonly #capacity: number
  readonly #tasks: (Task | undefined)[] = []
  readonly #ids: Float64Array
  /** Each slot's fraction of a microsecond, interval and runs left, side by side, as a firing needs all three. */
  readonly #timings: Float64Array
  readonly #freeSlots: number[] = []
  readonly #heap: Heap
  /**
   * A hash table from id to slot: the first slot of each bucket, and then the slot that follows each slot. A Map
   * stops now and then to clear out its deleted keys: for 13 ms among 100,000 tasks, where this takes under 1.
   */
  readonly #links: Int32Array
  readonly #nextDue = new Instant()

  constructor(expectedTasks = 0) {
    const capacity = expectedTasks * 2 + SPARE_ROOM
    this.#capacity = capacity
    this.#ids = new Float64Array(capacity)
    this.#timings = new Float64Array(capacity * TIMINGS_PER_SLOT)
    this.#heap = new Heap(this.#ids)
    this.#links = new Int32Array(capacity * 2).fill(NO_SLOT)
  }

  get size(): number {
    return this.#tasks.length - this.#freeSlots.length
  }

  /** In microseconds. */
  get firstDue(): number {
    return this.#heap.firstDue
  }

  /** In microseconds; undefined if the task is not pending. */
  timeLeft(id: number, now: Moment): number | undefined {
    const slot = this.#slotOf(id)
    if (slot === NO_SLOT) return undefined
    return this.#heap.dueOf(slot) - (this.#isPaused(slot) ? PAUSED_MICROS : now.micros)
  }

  /** Stops or restarts a task's clock, and returns whether the task is pending. */
  setPaused(id: number, paused: boolean, now: Instant): boolean {
    const slot = this.#slotOf(id)
    if (slot === NO_SLOT) return false
    if (paused === this.#isPaused(slot)) return true
    const pausedBase = new Instant().set({ micros: PAUSED_MICROS, fraction: 0 })
    const [from, to] = paused ? [now, pausedBase] : [pausedBase, now]
    this.#setDue(slot, this.#nextDue.setAfter(to, Math.max(0, from.microsUntil(this.#dueOf(slot)) / 1000)))
    return true
  }

  /** Adds a task as `list` gives it. */
  addSaved({ id, due, interval, task, times = interval > 0 ? Infinity : 1, paused }: SavedTask<Task>): void {
    this.add(id, paused ? { ...due, micros: due.micros + PAUSED_MICROS } : due, interval, times, task)
  }

  add(id: number, due: Moment, interval: number, runs: number, task: Task): void {
    const slot = this.#freeSlots.pop() ?? this.#tasks.length
    this.#links[this.#linkTo(id)] = slot
    this.#links[this.#capacity + slot] = NO_SLOT
    this.#tasks[slot] = task
    this.#ids[slot] = id
    this.#timings[intervalAt(slot)] = interval
    this.#timings[runsAt(slot)] = interval > 0 ? runs : 1
    this.#setDue(slot, due)
  }

  /** Returns whether the task was pending. */
  remove(id: number): boolean {
    const link = this.#linkTo(id)
    const slot = this.#links[link] ?? NO_SLOT
    if (slot === NO_SLOT) return false
    this.#links[link] = this.#links[this.#capacity + slot]
    this.#tasks[slot] = undefined
    this.#freeSlots.push(slot)
    this.#heap.setDue(slot, Infinity)
    return true
  }

  /** Returns the first task, moves `now` to its time, and queues it again if it repeats. */
  takeFirst(now: Instant): Task {
    const slot = this.#heap.firstSlot
    const task = this.#tasks[slot] as Task
    const interval = this.#timings[intervalAt(slot)]
    now.micros = this.#heap.firstDue
    now.fraction = this.#timings[fractionAt(slot)]
    if (--this.#timings[runsAt(slot)] > 0) this.#setDue(slot, this.#nextDue.setAfter(now, interval))
    else this.remove(this.#ids[slot])
    return task
  }

  list(): SavedTask<Task>[] {
    const pending: SavedTask<Task>[] = []
    this.#tasks.forEach((task, slot) => {
      if (task === undefined) return
      const interval = this.#timings[intervalAt(slot)]
      const runs = this.#timings[runsAt(slot)]
      const saved: SavedTask<Task> = { id: this.#ids[slot], due: this.#dueOf(slot), interval, task }
      if (interval > 0 && runs < Infinity) saved.times = runs
      if (this.#isPaused(slot)) {
        saved.paused = true
        saved.due.micros -= PAUSED_MICROS
      }
      pending.push(saved)
    })
    return pending
  }

  /** False if it is full or nearly empty. */
  get fits(): boolean {
    const { size } = this
    return size < this.#capacity && this.#capacity < (size + SPARE_ROOM) * SHRINK_RATIO
  }

  /** A copy of the right size. */
  resized(): TaskQueue<Task> {
    const queue = new TaskQueue<Task>(this.size)
    for (const saved of this.list()) queue.addSaved(saved)
    return queue
  }

  #slotOf(id: number): number {
    return this.#links[this.#linkTo(id)] ?? NO_SLOT
  }

  #dueOf(slot: number): Moment {
    return { micros: this.#heap.dueOf(slot), fraction: this.#timings[fractionAt(slot)] }
  }

  #isPaused(slot: number): boolean {
    return this.#heap.dueOf(slot) >= PAUSED_MICROS
  }

  /** The index of the link that holds the id's slot, or that would hold it. */
  #linkTo(id: number): number {
    const links = this.#links
    let link = id % this.#capacity
    while (links[link] >= 0 && this.#ids[links[link]] !== id) link = this.#capacity + links[link]
    return link
  }

  #setDue(slot: number, due: Moment): void {
    this.#timings[fractionAt(slot)] = due.fraction
    this.#heap.setDue(slot, due.micros)
  }
}
