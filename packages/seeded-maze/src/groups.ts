// Groups of connected things, as a disjoint-set forest.

/** Each of `count` things in a group of its own. */
export function createGroups(count: number): Int32Array {
  return new Int32Array(count).fill(-1)
}

/** `groups` holds each cell's parent, or for a root minus the size of its group. */
export function rootOf(groups: Int32Array, cell: number): number {
  let member = cell
  while (groups[member] >= 0) {
    const parent = groups[member]
    if (groups[parent] < 0) return parent
    // Skipping a generation halves the way for the next time.
    groups[member] = groups[parent]
    member = groups[parent]
  }
  return member
}

/** Returns false if the two cells were in one group already. */
export function merge(groups: Int32Array, cell: number, other: number): boolean {
  const a = rootOf(groups, cell)
  const b = rootOf(groups, other)
  if (a === b) return false
  const larger = groups[a] < groups[b] ? a : b
  const smaller = a + b - larger
  groups[larger] += groups[smaller]
  groups[smaller] = larger
  return true
}
