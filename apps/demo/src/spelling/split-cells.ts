/** Splits a line at any of `separators`, except inside a cell that is quoted as a spreadsheet quotes it. */
export function splitCells(line: string, separators: string): string[] {
  const cell = new RegExp(
    `(?:^|[${separators}])(?: *"((?:[^"]|"")*)" *(?=[${separators}]|$)|([^${separators}]*))`,
    'g',
  )
  // The space keeps an empty first cell from being an empty match, which would swallow its separator.
  return Array.from(` ${line}`.matchAll(cell), ([, quoted, plain]) => (quoted ?? plain).trim())
}
