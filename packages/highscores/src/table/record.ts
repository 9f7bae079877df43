import { checkArray, checkChoice, checkFinite, checkString, checkVersion, deepFreeze } from '@retro/core'
import { checkRules, type TableRules } from '../common/ranking.js'

export interface ScoreFields {
  kind: 'score'
  id: string
  name: string
  score: number
  date: number | null
  data: unknown
  /** The rules of every table known to write to this store. */
  tables: TableRules[]
  /** Only in version 1, where a rename from before this score holds only if this is true. */
  keepsName?: boolean
}

/** A new name for an entry. It means nothing without the score, so it cannot bring a removed one back. */
export interface NameFields {
  kind: 'name'
  id: string
  name: string
}

/** Cancels the earlier records of an entry, however late they reach the store. A null id means every entry. */
interface RemovalFields {
  kind: 'removal'
  id: string | null
  /** Records pushed off the end but not yet deleted, which must not move up into the gap. */
  keys: string[]
}

export type RecordFields = ScoreFields | NameFields | RemovalFields

/** A record as a table asks for it, without what only a reading of the store can tell. */
export type Change = Omit<ScoreFields, 'tables'> | NameFields | Omit<RemovalFields, 'keys'>

/**
 * A key is used for one record only, and only a score's own name ever changes, once a name record overrides it.
 * So a write that is repeated or late can change nothing that a table shows.
 */
export type StoreRecord<Fields = RecordFields> = Fields & {
  version: number
  key: string
  /** The time in ms, raised past that of every record its writer had read. */
  sequence: number
  /** The record as the store holds it, once it has been read or sent. */
  text?: string
}

const VERSION = 2
const KINDS = ['score', 'name', 'removal']

/** 128 random bits. Pages on plain http have no `crypto.randomUUID`. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}

export function newRecord(fields: RecordFields, key: string, sequence: number): StoreRecord {
  // After a spread, V8 gives each record a shape of its own, and reading them is several times slower.
  return Object.assign({}, fields, { version: VERSION, key, sequence, text: undefined })
}

export function toText(record: StoreRecord): string {
  return JSON.stringify({ ...record, key: undefined, text: undefined })
}

/** Throws if the text is damaged or of a later format. */
export function readRecord(key: string, text: string): StoreRecord {
  const record: StoreRecord = Object.assign(JSON.parse(text), { key, text })
  checkChoice('kind', record.kind, KINDS)
  checkVersion('record', record, VERSION)
  checkFinite('sequence', record.sequence)
  if (record.kind === 'removal') checkArray('keys', record.keys)
  else {
    checkString('id', record.id)
    checkString('name', record.name)
  }
  if (record.kind === 'score') {
    checkFinite('score', record.score)
    if (record.date !== null) checkFinite('date', record.date)
    record.tables.forEach(checkRules)
    deepFreeze(record.data)
  }
  return record
}
