export interface Queued {
  address: string
  /** Of one address's, the lowest goes first. */
  order: number
}

/** A queue of a fixed size, in which addresses take turns and none can crowd out another. */
export class FairQueue<Item extends Queued> {
  /** In the order of their turns. None is empty. */
  readonly #lines = new Map<string, Item[]>()
  readonly #capacity: number
  #size = 0

  constructor(capacity: number) {
    this.#capacity = capacity
  }

  get size(): number {
    return this.#size
  }

  /** If that overfills it, gives back the last item of the longest line, which may be this one. */
  add(item: Item): Item | undefined {
    const own = [...(this.#lines.get(item.address) ?? []), item].sort((a, b) => a.order - b.order)
    this.#lines.set(item.address, own)
    if (this.#size < this.#capacity) return void this.#size++
    const longest = [...this.#lines.values()].reduce((a, b) => (b.length > a.length ? b : a), own)
    if (longest.length === 1) this.#lines.delete(longest[0].address)
    return longest.pop()
  }

  take(): Item | undefined {
    const [line] = this.#lines.values()
    if (!line) return undefined
    const [item, ...rest] = line
    this.#lines.delete(item.address)
    if (rest.length > 0) this.#lines.set(item.address, rest)
    this.#size--
    return item
  }
}
