/** A binary heap of whole numbers, which gives the one with the least key first. */
export interface Heap {
  items: Int32Array
  keys: Float64Array
  size: number
}

export function createHeap(capacity: number): Heap {
  return { items: new Int32Array(capacity), keys: new Float64Array(capacity), size: 0 }
}

function grow(heap: Heap): void {
  const { items, keys } = createHeap(2 * heap.size)
  items.set(heap.items)
  keys.set(heap.keys)
  heap.items = items
  heap.keys = keys
}

/** Of equal keys the newest tends to come first, so that a search keeps to the way it is on. */
export function pushHeap(heap: Heap, item: number, key: number): void {
  if (heap.size === heap.items.length) grow(heap)
  const { items, keys } = heap
  let place = heap.size++
  while (place > 0) {
    const parent = (place - 1) >> 1
    if (keys[parent] < key) break
    items[place] = items[parent]
    keys[place] = keys[parent]
    place = parent
  }
  items[place] = item
  keys[place] = key
}

export function popHeap(heap: Heap): number {
  const { items, keys } = heap
  const least = items[0]
  const last = --heap.size
  const key = keys[last]
  let place = 0
  for (let child = 1; child < last; child = 2 * place + 1) {
    // With an `if`, a search with costs takes up to 1.2 times as long.
    child += Number(keys[child + 1] < keys[child])
    if (keys[child] >= key) break
    items[place] = items[child]
    keys[place] = keys[child]
    place = child
  }
  items[place] = items[last]
  keys[place] = key
  return least
}
