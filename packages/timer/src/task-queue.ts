import { Instant } from './instant.js'
import { TaskHeap } from './task-heap.js'

export interface QueuedTask<Task> {
  id: number
  due: Instant
  /** In ms; 0 for a task that runs once. */
  interval: number
  task: Task
}

const MIN_CAPACITY = 16
const CANCELLED = -1
// A slot's numbers lie side by side, so that firing a task touches one cache line.
const MICROS = 0
const FRACTION = 1
const INTERVAL = 2
const STRIDE = 3

/**
 * Pending tasks in firing order, each in a numbered slot of flat arrays. A cancelled task keeps its slot and
 * its place in the heap until it comes first or the arrays are rebuilt, so the heap need not track positions.
 */
export class TaskQueue<Task> {
  #slotOf = new Map<number, number>()
  #freeSlots: number[] = []
  #tasks: (Task | undefined)[] = []
  #times = new Float64Array(MIN_CAPACITY * STRIDE)
  #ids = new Float64Array(MIN_CAPACITY)
  #heap = new TaskHeap(this.#ids)
  readonly #scratch = new Instant()

  get size(): number {
    return this.#slotOf.size
  }

  /** In microseconds; undefined if the task is not pending. */
  dueOf(id: number): number | undefined {
    const slot = this.#slotOf.get(id)
    return slot === undefined ? undefined : this.#times[slot * STRIDE + MICROS]
  }

  add(id: number, due: Instant, interval: number, task: Task): void {
    if (this.#heap.size === this.#ids.length) this.#rebuild()
    const slot = this.#freeSlots.pop() ?? this.#tasks.length
    this.#slotOf.set(id, slot)
    this.#tasks[slot] = task
    this.#ids[slot] = id
    this.#times[slot * STRIDE + INTERVAL] = interval
    this.#writeDue(slot, due)
    this.#heap.push(due.micros, slot)
  }

  cancel(id: number): boolean {
    const slot = this.#slotOf.get(id)
    if (slot === undefined) return false
    this.#times[slot * STRIDE + INTERVAL] = CANCELLED
    this.#forget(slot)
    return true
  }

  hasDueBy(micros: number): boolean {
    const heap = this.#heap
    while (heap.firstDue <= micros) {
      if (this.#times[heap.firstSlot * STRIDE + INTERVAL] !== CANCELLED) return true
      this.#freeFirst()
    }
    return false
  }

  /** After `hasDueBy`: returns the first task, moves `now` to its due time, and requeues it if it repeats. */
  takeFirst(now: Instant): Task {
    const slot = this.#heap.firstSlot
    const task = this.#tasks[slot] as Task
    const interval = this.#times[slot * STRIDE + INTERVAL]
    this.#readDue(slot, now)
    if (interval > 0) {
      const due = this.#scratch.setAfter(now, interval)
      this.#writeDue(slot, due)
      this.#heap.replaceFirst(due.micros, slot)
    } else {
      this.#freeFirst()
      this.#forget(slot)
    }
    return task
  }

  list(): QueuedTask<Task>[] {
    return Array.from(this.#slotOf, ([id, slot]) => ({
      id,
      due: this.#readDue(slot, new Instant()),
      interval: this.#times[slot * STRIDE + INTERVAL],
      task: this.#tasks[slot] as Task,
    }))
  }

  #readDue(slot: number, into: Instant): Instant {
    into.micros = this.#times[slot * STRIDE + MICROS]
    into.fraction = this.#times[slot * STRIDE + FRACTION]
    return into
  }

  #writeDue(slot: number, due: Instant): void {
    this.#times[slot * STRIDE + MICROS] = due.micros
    this.#times[slot * STRIDE + FRACTION] = due.fraction
  }

  #freeFirst(): void {
    this.#freeSlots.push(this.#heap.firstSlot)
    this.#heap.removeFirst()
  }

  #forget(slot: number): void {
    this.#slotOf.delete(this.#ids[slot])
    this.#tasks[slot] = undefined
    if (this.#ids.length > (this.size + MIN_CAPACITY) * 8) this.#rebuild()
  }

  /** Moves the pending tasks into arrays with room for as many again. */
  #rebuild(): void {
    const pending = this.list()
    const capacity = pending.length * 2 + MIN_CAPACITY
    this.#freeSlots = []
    this.#tasks = []
    this.#times = new Float64Array(capacity * STRIDE)
    this.#ids = new Float64Array(capacity)
    this.#heap = new TaskHeap(this.#ids)
    for (const { id, due, interval, task } of pending) this.add(id, due, interval, task)
  }
}
