/** What stands for Infinity in the sums below. It is later than any real time, and twice it is still exact. */
const NEVER = 4.5e15

/**
 * Finds the slot that is due first; of equals, the one with the lowest id. It is a tournament heap: the slots are
 * the leaves of a binary tree, node 1 is the root, and node n holds the earlier of nodes 2n and 2n + 1.
 */
export class Heap {
  readonly #dues: Float64Array
  readonly #slots: Int32Array
  readonly #ids: Float64Array

  /** `ids` has the id in each slot, which must be written before the slot's due time. */
  constructor(ids: Float64Array) {
    this.#ids = ids
    this.#dues = new Float64Array(ids.length * 2).fill(NEVER)
    this.#slots = new Int32Array(ids.length * 2)
  }

  get firstDue(): number {
    return this.#dues[1]
  }

  get firstSlot(): number {
    return this.#slots[1]
  }

  dueOf(slot: number): number {
    return this.#dues[this.#ids.length + slot]
  }

  /** An empty slot is due at `Infinity`. */
  setDue(changedSlot: number, changedDue: number): void {
    const dues = this.#dues
    const slots = this.#slots
    const ids = this.#ids
    let slot = changedSlot
    let due = Math.min(changedDue, NEVER)
    let node = ids.length + slot
    dues[node] = due
    slots[node] = slot
    while (node > 1) {
      const sibling = node ^ 1
      const rivalDue = dues[sibling]
      const rivalSlot = slots[sibling]
      const rivalWins = rivalDue === due ? +(ids[rivalSlot] < ids[slot]) : +(rivalDue < due)
      // The winner and its time, by arithmetic. An `if` is often mispredicted, and makes a firing 1.6 times as slow.
      slot += Math.imul(rivalSlot - slot, rivalWins)
      due = (due + rivalDue - Math.abs(due - rivalDue)) / 2
      node >>= 1
      dues[node] = due
      slots[node] = slot
    }
  }
}
