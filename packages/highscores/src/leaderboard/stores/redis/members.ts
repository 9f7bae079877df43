// A row as a member of a sorted set: see script.ts.
import { type Row, readTurn, turnOf } from '../position.js'

export const MEMBER_FIELDS = 5

export const datedDetails = (date: number, details: string | undefined): string =>
  details === undefined ? `${date}` : `${date} ${details}`

/** A member without its player. */
export const rowText = (row: Row): string =>
  [turnOf(row), row.key, datedDetails(row.date, row.details), row.name].join('\t')

export function readMember(fields: string[], at: number): Row {
  const { tie, sequence } = readTurn(fields[at])
  const dated = fields[at + 2]
  const space = dated.indexOf(' ')
  return {
    key: Number(fields[at + 1]),
    tie,
    sequence,
    player: fields[at + 4],
    name: fields[at + 3],
    date: Number.parseFloat(dated),
    details: space < 0 ? undefined : dated.slice(space + 1),
  }
}
