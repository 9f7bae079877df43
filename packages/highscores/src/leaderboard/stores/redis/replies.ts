// Reads what the script answers: fields with tabs between. No stored text holds a tab or a line break.
import { byPosition, type Row } from '../position.js'
import { type FullRow, type Placing, type RankedRow, type RowPage, rankRun } from '../store.js'
import { MEMBER_FIELDS, readMember } from './members.js'

const readRanked = (fields: string[], at: number): RankedRow => ({
  rank: Number(fields[at]),
  row: readMember(fields, at + 1),
})

/** A line for each period. */
export function readPlacings(reply: string): Placing[] {
  if (reply === '') return []
  return reply.split('\n').map((line) => {
    const [period, rank, total, key, improved] = line.split('\t')
    return { period, rank: Number(rank), key: Number(key), total: Number(total), improved: improved === '1' }
  })
}

/** The total and, if there are rows, the first one's offset and rank, and the members. */
export function readRun(reply: string, sharesTies: boolean): RowPage {
  const fields = reply.split('\t')
  const rows: Row[] = []
  for (let at = 3; at < fields.length; at += MEMBER_FIELDS) rows.push(readMember(fields, at))
  return { rows: rankRun(rows, Number(fields[1]), Number(fields[2]), sharesTies), total: Number(fields[0]) }
}

/** The total, and then a rank and a member for each row. */
export function readAmong(reply: string): RowPage {
  const fields = reply.split('\t')
  const rows: RankedRow[] = []
  for (let at = 1; at < fields.length; at += 1 + MEMBER_FIELDS) rows.push(readRanked(fields, at))
  return { rows: rows.sort((a, b) => byPosition(a.row, b.row)), total: Number(fields[0]) }
}

/** A rank, a member and its data. */
export function readEntry(reply: string): FullRow {
  const fields = reply.split('\t')
  return { ...readRanked(fields, 0), data: fields[1 + MEMBER_FIELDS] || undefined }
}
