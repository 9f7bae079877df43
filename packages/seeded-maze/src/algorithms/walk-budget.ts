/** The most steps that `wilson` walks. A square needs about 20 a cell; a corridor, its length for each cell. */
export function walkBudget(cells: number): number {
  return 400_000_000 + 500 * cells
}

export function walkTooLong(cells: number): RangeError {
  return new RangeError(
    `wilson needs more than ${walkBudget(cells)} steps for a shape this long and thin; use kruskal, which looks alike`,
  )
}
