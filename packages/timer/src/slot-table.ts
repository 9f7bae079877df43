import type { Instant } from './instant.js'

/** The four numbers of each task, side by side, so that a firing fetches them from memory in one go. */
export class SlotTable {
  readonly capacity: number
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

  setTask(slot: number, id: number, interval: number): void {
    this.#numbers[slot * 4 + 2] = id
    this.#numbers[slot * 4 + 3] = interval
  }
}
