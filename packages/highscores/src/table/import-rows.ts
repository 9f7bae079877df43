import { hashText } from '@retro/core'
import type { CheckedScore } from '../common/check.js'
import { withOwnData } from '../common/data.js'
import { best, type TableRules } from '../common/ranking.js'

const ROWS_AT_A_TIME = 2000

/** The rows of an import that could rank, best first. Gives each an id, the same at every import, if it has none. */
export function bestOfImport(
  rows: CheckedScore[],
  rules: TableRules,
  isInTable: (id: string) => boolean,
): (CheckedScore & { id: string })[] {
  let top: CheckedScore[] = []
  // Many short sorts take a fraction of the time of one long one.
  for (let start = 0; start < rows.length; start += ROWS_AT_A_TIME) {
    top = best([...top, ...rows.slice(start, start + ROWS_AT_A_TIME)], rules)
  }

  const counts = new Map<string, number>()
  return top.map((row) => {
    const { score, date, name } = row
    // An id outlives a rename and a removal, so it must not spell out the name.
    const content = `${score}:${date}:${hashText(name)}`
    // The count keeps two equal rows apart.
    const count = (counts.get(content) ?? 0) + 1
    counts.set(content, count)
    const idInVersion1 = `import:${count}:${score}:${date}:${name}`
    row.id ??= isInTable(idInVersion1) ? idInVersion1 : `import-${count}:${content}`
    return withOwnData(row as CheckedScore & { id: string })
  })
}
