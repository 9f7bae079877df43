import { Heap, NEVER } from './heap.js'
import { Instant, type Moment } from './instant.js'
import type { SavedTask } from './scheduler-snapshot.js'

const NO_SLOT = -1
/** Odd, so that ids in steps of a round number do not share a few buckets. */
const SPARE_ROOM = 7
/** Shrinking this late leaves few tasks to move, so it makes no pause. */
const SHRINK_RATIO = 64

const fractionAt = (slot: number): number => slot * 2
const intervalAt = (slot: number): number => slot * 2 + 1

/**
 * Pending tasks in firing order, each in a numbered slot of flat arrays. Its capacity is fixed: `fitted` gives a
 * larger or a smaller queue.
 */
export class TaskQueue<Task> {
  readonly #capacity: number
  readonly #tasks: (Task | undefined)[] = []
  readonly #ids: Float64Array
  /** Each slot's fraction of a microsecond and its interval, side by side, as a firing needs both. */
  readonly #timings: Float64Array
  readonly #freeSlots: number[] = []
  readonly #heap: Heap
  /**
   * A hash table from id to slot: the first slot of each bucket, and then the slot that follows each slot. A Map
   * would stop for several ms now and then, to clear out its deleted keys.
   */
  readonly #links: Int32Array
  readonly #nextDue = new Instant()

  constructor(expectedTasks = 0) {
    const capacity = expectedTasks * 2 + SPARE_ROOM
    this.#capacity = capacity
    this.#ids = new Float64Array(capacity)
    this.#timings = new Float64Array(capacity * 2)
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
  dueOf(id: number): number | undefined {
    const slot = this.#links[this.#linkTo(id)]
    return slot >= 0 ? this.#heap.dueOf(slot) : undefined
  }

  add(id: number, due: Moment, interval: number, task: Task): void {
    const slot = this.#freeSlots.pop() ?? this.#tasks.length
    this.#links[this.#linkTo(id)] = slot
    this.#links[this.#capacity + slot] = NO_SLOT
    this.#tasks[slot] = task
    this.#ids[slot] = id
    this.#timings[intervalAt(slot)] = interval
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
    this.#heap.setDue(slot, NEVER)
    return true
  }

  /** Returns the first task, moves `now` to its time, and queues it again if it repeats. */
  takeFirst(now: Instant): Task {
    const slot = this.#heap.firstSlot
    const task = this.#tasks[slot] as Task
    const interval = this.#timings[intervalAt(slot)]
    now.micros = this.#heap.firstDue
    now.fraction = this.#timings[fractionAt(slot)]
    if (interval > 0) this.#setDue(slot, this.#nextDue.setAfter(now, interval))
    else this.remove(this.#ids[slot])
    return task
  }

  list(): SavedTask<Task>[] {
    const pending: SavedTask<Task>[] = []
    this.#tasks.forEach((task, slot) => {
      if (task === undefined) return
      const due = { micros: this.#heap.dueOf(slot), fraction: this.#timings[fractionAt(slot)] }
      pending.push({ id: this.#ids[slot], due, interval: this.#timings[intervalAt(slot)], task })
    })
    return pending
  }

  /** This queue, or a copy of the right size if it is full or nearly empty. */
  fitted(): TaskQueue<Task> {
    if (this.size < this.#capacity && this.#capacity < (this.size + SPARE_ROOM) * SHRINK_RATIO) return this
    const queue = new TaskQueue<Task>(this.size)
    for (const { id, due, interval, task } of this.list()) queue.add(id, due, interval, task)
    return queue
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
