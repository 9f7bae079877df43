/** A 4-ary min-heap of slots, sorted by key and then by rank. Its capacity is fixed. */
export class Heap {
  #size = 0
  /** Infinity where unused, with room for a full set of children, which spares a bounds check. */
  readonly #keys: Float64Array
  readonly #ranks: Float64Array
  readonly #slots: Int32Array

  constructor(capacity: number) {
    this.#keys = new Float64Array(capacity + 4).fill(Infinity)
    this.#ranks = new Float64Array(capacity + 4)
    this.#slots = new Int32Array(capacity)
  }

  /** Infinity when empty. */
  get firstKey(): number {
    return this.#keys[0]
  }

  get firstSlot(): number {
    return this.#slots[0]
  }

  push(key: number, rank: number, slot: number): void {
    this.#rise(this.#size++, key, rank, slot)
  }

  removeFirst(): void {
    const keys = this.#keys
    const ranks = this.#ranks
    const slots = this.#slots
    const last = --this.#size
    const key = keys[last]
    keys[last] = Infinity
    if (last === 0) return
    // The last entry belongs near the bottom, so the hole sinks there without being compared with it.
    let hole = 0
    for (let child = 1; child < last; child = hole * 4 + 1) {
      const least = earlier(
        keys,
        ranks,
        earlier(keys, ranks, child, child + 1),
        earlier(keys, ranks, child + 2, child + 3),
      )
      keys[hole] = keys[least]
      ranks[hole] = ranks[least]
      slots[hole] = slots[least]
      hole = least
    }
    this.#rise(hole, key, ranks[last], slots[last])
  }

  #rise(from: number, key: number, rank: number, slot: number): void {
    const keys = this.#keys
    const ranks = this.#ranks
    const slots = this.#slots
    let hole = from
    while (hole > 0) {
      const parent = (hole - 1) >> 2
      if (keys[parent] < key || (keys[parent] === key && ranks[parent] <= rank)) break
      keys[hole] = keys[parent]
      ranks[hole] = ranks[parent]
      slots[hole] = slots[parent]
      hole = parent
    }
    keys[hole] = key
    ranks[hole] = rank
    slots[hole] = slot
  }
}

/** Picks with a bit mask, because a branch here would be mispredicted half the time. */
function earlier(keys: Float64Array, ranks: Float64Array, a: number, b: number): number {
  const bIsEarlier = +(keys[b] < keys[a]) | (+(keys[b] === keys[a]) & +(ranks[b] < ranks[a]))
  return a ^ ((a ^ b) & -bIsEarlier)
}
