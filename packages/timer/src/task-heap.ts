/** A 4-ary min-heap of slots, ordered by due time and then by id. Its capacity is fixed. */
export class TaskHeap {
  size = 0
  readonly #dues: Float64Array
  readonly #slots: Int32Array
  readonly #ids: Float64Array

  /** `ids` holds the id of each slot. */
  constructor(ids: Float64Array) {
    this.#ids = ids
    this.#dues = new Float64Array(ids.length + 4).fill(Infinity)
    this.#slots = new Int32Array(ids.length + 4)
  }

  /** Infinity when empty. */
  get firstDue(): number {
    return this.#dues[0]
  }

  get firstSlot(): number {
    return this.#slots[0]
  }

  push(due: number, slot: number): void {
    const dues = this.#dues
    const slots = this.#slots
    let hole = this.size++
    while (hole > 0) {
      const parent = (hole - 1) >> 2
      if (this.#precedes(parent, due, slot)) break
      dues[hole] = dues[parent]
      slots[hole] = slots[parent]
      hole = parent
    }
    dues[hole] = due
    slots[hole] = slot
  }

  removeFirst(): void {
    const last = --this.size
    const due = this.#dues[last]
    this.#dues[last] = Infinity
    if (last > 0) this.replaceFirst(due, this.#slots[last])
  }

  replaceFirst(due: number, slot: number): void {
    const dues = this.#dues
    const slots = this.#slots
    let hole = 0
    for (let child = 1; child < this.size; child = hole * 4 + 1) {
      let least = child
      for (let other = child + 1; other < child + 4; other++) {
        if (this.#precedes(other, dues[least], slots[least])) least = other
      }
      if (!this.#precedes(least, due, slot)) break
      dues[hole] = dues[least]
      slots[hole] = slots[least]
      hole = least
    }
    dues[hole] = due
    slots[hole] = slot
  }

  #precedes(index: number, due: number, slot: number): boolean {
    const own = this.#dues[index]
    return own < due || (own === due && this.#ids[this.#slots[index]] < this.#ids[slot])
  }
}
