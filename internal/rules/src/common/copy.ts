/** A deep copy of plain data. */
export function copy<T>(data: T): T {
  return JSON.parse(JSON.stringify(data))
}
