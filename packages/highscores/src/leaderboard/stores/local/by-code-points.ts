/** The order in which SQLite lists text. JavaScript's own differs, as it puts 👾 before ＡＤＡ. */
export function byCodePoints(a: string, b: string): number {
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1)
}
