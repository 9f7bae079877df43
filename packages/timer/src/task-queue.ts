import { Calendar, NO_SLOT } from './calendar.js'
import { Instant } from './instant.js'
import { SlotTable } from './slot-table.js'

export interface QueuedTask<Task> {
  id: number
  due: Instant
  /** In ms; 0 for a task that runs once. */
  interval: number
  task: Task
}

const MIN_CAPACITY = 16

/**
 * Pending tasks in firing order, each in a numbered slot of flat arrays. A cancelled task is let go at once,
 * but its slot stays in the calendar until it comes first or the arrays are rebuilt.
 */
export class TaskQueue<Task> {
  readonly #slotOf = new Map<number, number>()
  #freeSlots: number[] = []
  #table = new SlotTable<Task>(MIN_CAPACITY)
  #calendar = new Calendar(this.#table)
  readonly #scratch = new Instant()

  get size(): number {
    return this.#slotOf.size
  }

  /** In microseconds; undefined if the task is not pending. */
  dueOf(id: number): number | undefined {
    const slot = this.#slotOf.get(id)
    return slot === undefined ? undefined : this.#table.dueMicros(slot)
  }

  add(id: number, due: Instant, interval: number, task: Task): void {
    if (this.#freeSlots.length === 0 && this.#table.tasks.length === this.#table.capacity) this.#rebuild()
    const slot = this.#freeSlots.pop() ?? this.#table.tasks.length
    this.#slotOf.set(id, slot)
    this.#table.setTask(slot, id, interval, task)
    this.#file(slot, due)
  }

  cancel(id: number): boolean {
    const slot = this.#slotOf.get(id)
    if (slot !== undefined) this.#forget(slot)
    return slot !== undefined
  }

  /** The slot of the first task if it is due by `micros`, or else NO_SLOT. */
  firstDueBy(micros: number): number {
    for (;;) {
      const slot = this.#calendar.firstDueBy(micros)
      if (slot === NO_SLOT || this.#table.tasks[slot] !== undefined) return slot
      this.#calendar.removeFirst()
      this.#freeSlots.push(slot)
    }
  }

  /** Returns the task that `firstDueBy` has just found, moves `now` to its time, and requeues a repeat. */
  take(slot: number, now: Instant): Task {
    const task = this.#table.tasks[slot] as Task
    const interval = this.#table.interval(slot)
    this.#table.readDue(slot, now)
    this.#calendar.removeFirst()
    if (interval > 0) {
      this.#file(slot, this.#scratch.setAfter(now, interval))
    } else {
      this.#freeSlots.push(slot)
      this.#forget(slot)
    }
    return task
  }

  list(): QueuedTask<Task>[] {
    return Array.from(this.#slotOf, ([id, slot]) => ({
      id,
      due: this.#table.readDue(slot, new Instant()),
      interval: this.#table.interval(slot),
      task: this.#table.tasks[slot] as Task,
    }))
  }

  #file(slot: number, due: Instant): void {
    this.#table.setDue(slot, due)
    this.#calendar.add(slot)
  }

  #forget(slot: number): void {
    this.#slotOf.delete(this.#table.id(slot))
    this.#table.tasks[slot] = undefined
    if (this.#table.capacity > (this.size + MIN_CAPACITY) * 8) this.#rebuild()
  }

  /** Moves the pending tasks into arrays with room for as many again. */
  #rebuild(): void {
    const pending = this.list()
    this.#freeSlots = []
    this.#table = new SlotTable(pending.length * 2 + MIN_CAPACITY)
    this.#calendar = new Calendar(this.#table)
    for (const { id, due, interval, task } of pending) this.add(id, due, interval, task)
  }
}
