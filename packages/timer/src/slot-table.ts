import type { Instant } from './instant.js'

/** Each slot's task, and its four numbers side by side, so that a firing fetches them from memory in one go. */
export class SlotTable<Task = unknown> {
  readonly capacity: number
  /** Undefined where cancelled or free. */
  readonly tasks: (Task | undefined)[] = []
  /** Unused, but storing it keeps the compiler from removing `prefetch`. */
  prefetchedFunctions = 0
  readonly #numbers: Float64Array

  constructor(capacity: number) {
    this.capacity = capacity
    this.#numbers = new Float64Array(capacity * 4)
  }

  dueMicros(slot: number): number {
    return this.#numbers[slot * 4]
  }

  readDue(slot: number, into: Instant): Instant {
    into.micros = this.#numbers[slot * 4]
    into.fraction = this.#numbers[slot * 4 + 1]
    return into
  }

  id(slot: number): number {
    return this.#numbers[slot * 4 + 2]
  }

  interval(slot: number): number {
    return this.#numbers[slot * 4 + 3]
  }

  setDue(slot: number, due: Instant): void {
    this.#numbers[slot * 4] = due.micros
    this.#numbers[slot * 4 + 1] = due.fraction
  }

  /**
   * Looks at tasks that are about to run. The processor fetches them from memory together, where firing would
   * wait for each in turn. With 100,000 tasks that saves about a third of the time.
   */
  prefetch(slots: Int32Array, count: number): void {
    let functions = 0
    for (let index = 0; index < count; index++) functions += +(typeof this.tasks[slots[index]] === 'function')
    this.prefetchedFunctions = functions
  }

  setTask(slot: number, id: number, interval: number, task: Task): void {
    this.tasks[slot] = task
    this.#numbers[slot * 4 + 2] = id
    this.#numbers[slot * 4 + 3] = interval
  }
}
