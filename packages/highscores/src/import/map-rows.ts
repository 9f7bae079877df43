/** More than the named rows that fit in 10 MB. Ten times as many bare numbers would stall a game. */
const MAX_ROWS = 500_000

export function checkRowCount(count: number, max = MAX_ROWS): void {
  if (count > max) throw new RangeError('the file has more than 500,000 rows')
}

/** Like `map`, but begins the message of any error with the row's number, from 1 unless `numberOf` says. */
export function mapRows<Row, Result>(
  rows: Row[],
  read: (row: Row) => Result,
  numberOf = (_row: Row, index: number): number => index + 1,
): Result[] {
  checkRowCount(rows.length)
  return rows.map((row, index) => {
    try {
      return read(row)
    } catch (error) {
      if (error instanceof Error) error.message = `row ${numberOf(row, index)}: ${error.message}`
      throw error
    }
  })
}
