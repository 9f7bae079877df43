/** How many items at the start of a sorted list pass the test. */
export function countWhile<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let low = 0
  let high = items.length
  while (low < high) {
    const middle = (low + high) >> 1
    if (passes(items[middle])) low = middle + 1
    else high = middle
  }
  return low
}
