import { best, type TableRules } from '../common/ranking.js'
import { type NameFields, newRecord, type ScoreFields, type StoreRecord } from './record.js'

/** Removals are kept to cancel late writes. Past this many, the oldest go. */
const MAX_REMOVALS = 1000

export type Score = StoreRecord<ScoreFields>
type Name = StoreRecord<NameFields>

export interface Resolved {
  /** The scores that the first of the tables shows, best first. */
  rows: Score[]
  /** The record that gives a row its name: its latest rename, or else itself. */
  namingOf(row: Score): Score | Name
  /** The records that a removal cancels, which may be deleted whatever else the store holds. */
  removed: StoreRecord[]
  /** The other scores and names that no table shows. */
  unused: StoreRecord[]
  /** The shown scores that still hold an old name, each with its new name in place of that. */
  renamed: StoreRecord[]
}

/** The first release could leave a name behind when its entry went, and then give the id to another entry. */
const isOfEarlierEntry = (name: Name, row: Score): boolean =>
  row.version === 1 && !row.keepsName && name.sequence <= row.sequence

/** What a set of records means. It depends on nothing else, not even their order, so all readers agree. */
export function resolve(records: StoreRecord[], tables: TableRules[]): Resolved {
  // Newest first, so that a removal is met before what it cancels.
  records.sort((a, b) => b.sequence - a.sequence || (a.key < b.key ? 1 : -1))
  const removedIds = new Set<string | null>()
  const removedKeys = new Set<string>()
  const removed: StoreRecord[] = []
  const live: StoreRecord[] = []
  for (const record of records) {
    if (removedIds.has(null) || removedIds.has(record.id) || removedKeys.has(record.key)) removed.push(record)
    else if (record.kind === 'removal') {
      for (const key of record.keys) removedKeys.add(key)
      if (removedIds.add(record.id).size > MAX_REMOVALS) removed.push(record)
    } else live.push(record)
  }
  const scores = live.reverse().filter((record) => record.kind === 'score')
  const names = new Map(live.filter((record) => record.kind === 'name').map((name) => [name.id, name]))

  const namingOf: Resolved['namingOf'] = (row) => {
    const name = names.get(row.id)
    return name && !isOfEarlierEntry(name, row) ? name : row
  }
  const shown = tables.map((rules) =>
    best([...rules.defaults.map((score) => ({ score })), ...scores], rules).filter(
      (row): row is Score => 'key' in row,
    ),
  )
  const used = new Set<StoreRecord>()
  const renamed: StoreRecord[] = []
  for (const rows of shown) {
    for (const row of rows) {
      const naming = namingOf(row)
      if (naming.name !== row.name && !used.has(row)) {
        renamed.push(newRecord({ ...row, name: naming.name }, row.key, row.sequence))
      }
      used.add(row).add(naming)
    }
  }
  return { rows: shown[0], namingOf, removed, unused: live.filter((record) => !used.has(record)), renamed }
}
