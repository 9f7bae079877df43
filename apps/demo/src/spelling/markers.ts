/** A mark that can be typed is a bullet only before a space, so `-tion` keeps its hyphen. */
const BULLET = /^(?:[-–—*+>]+(?= |$)|[·•‣→\u25a0-\u27bf\ue000-\uf8ff]+|\[[ x]?\]) ?/i
const NUMBER = /^[(#]?(?<sign>\d+)(?:(?<stop> ?[.):]| [–-](?= ))|[–-]|(?= )) ?/
const LETTER = /^\(?(?<sign>\p{L})(?<stop>\)|\.(?= |$)) ?/u

/** The start of a cell, if that could be its place in a list. */
interface Marker {
  cell: number
  length: number
  place: number
  /** It ends in a mark, as `3.` does and the starts of `3-D` and `3 metres` do not. */
  hasStop: boolean
}

function markersOf(cells: readonly string[], order: readonly number[], form: RegExp): Marker[] {
  return order.flatMap((cell) => {
    const found = form.exec(cells[cell])
    if (!found?.groups) return []
    const { sign, stop } = found.groups
    const place = form === NUMBER ? Number(sign) : sign.toLowerCase().charCodeAt(0)
    return { cell, length: found[0].length, place, hasStop: stop !== undefined }
  })
}

/** A number may be missing, where its line has a bullet or has been deleted. */
function follows(last: Marker, next: Marker): boolean {
  const step = next.place - last.place
  const cellsApart = Math.abs(next.cell - last.cell)
  return step > 0 && step <= (last.hasStop && next.hasStop ? cellsApart + 2 : cellsApart)
}

/** `2-D` and then `3-D` rise too, so without stops it takes three. */
function isSequence(run: readonly Marker[]): boolean {
  const countsOn = run.some(({ place }, index) => place - 1 === run[index - 1]?.place)
  return countsOn && (run.length > 2 || run.every(({ hasStop }) => hasStop))
}

function inSequences(markers: readonly Marker[]): Marker[] {
  const runs: Marker[][] = []
  for (const [index, marker] of markers.entries()) {
    if (index === 0 || !follows(markers[index - 1], marker)) runs.push([])
    runs[runs.length - 1].push(marker)
  }
  return runs.filter(isSequence).flat()
}

/**
 * Takes off bullets, and each number or letter that is in a rising sequence. Any other is part of its word, as in
 * `E. coli`. A table may be numbered along its rows or down its `columns`.
 */
export function withoutMarkers(cells: readonly string[], columns: readonly number[] = []): string[] {
  const along = [...cells.keys()]
  const down = [...along].sort((a, b) => (columns[a] ?? 0) - (columns[b] ?? 0))
  const markers = [along, down].flatMap((order) =>
    [NUMBER, LETTER].flatMap((form) => inSequences(markersOf(cells, order, form))),
  )
  const lengths = new Map(markers.map(({ cell, length }) => [cell, length]))
  return cells.map((text, cell) =>
    lengths.has(cell) ? text.slice(lengths.get(cell)) : text.replace(BULLET, ''),
  )
}
