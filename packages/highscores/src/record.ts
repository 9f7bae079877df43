import { checkChoice, checkFinite, checkShape, checkString, fail } from './check.js'
import { parseFrozen } from './parse-frozen.js'
import type { ScoreOrder } from './types.js'

/** All that decides which scores a table shows. */
export interface Shape {
  size: number
  order: ScoreOrder
  /** The scores of its defaults, since each takes up a place. */
  defaults: number[]
}

/** A later name for an entry. It means nothing without the score, so it cannot bring a removed one back. */
export interface NameFields {
  kind: 'name'
  id: string
  name: string
}

export interface ScoreFields {
  kind: 'score'
  id: string
  name: string
  score: number
  date: number | null
  data: unknown
  /** Every shape known to write to this store. */
  tables: Shape[]
}

interface Envelope {
  key: string
  /** The record as the store holds it. */
  text: string
  /** The time in ms, raised past that of every record its writer had read. */
  sequence: number
}

export type ScoreRecord = ScoreFields & Envelope

/** A key is used for one text only, so a write that is repeated or late can overwrite nothing. */
export type AnyRecord = ScoreRecord | (NameFields & Envelope)

/** 128 random bits. Pages on plain http have no `crypto.randomUUID`. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}

/** Throws if the text is damaged or of another format. */
export function readRecord(key: string, text: string): AnyRecord {
  const record = parseFrozen<AnyRecord & { version: unknown }>(text)
  if (record.version !== 1) fail('version', '1', record.version, typeof record.version === 'number')
  checkString('id', record.id)
  checkString('name', record.name)
  checkFinite('sequence', record.sequence)
  checkChoice('kind', record.kind, ['score', 'name'])
  if (record.kind === 'score') {
    checkFinite('score', record.score)
    if (record.date !== null) checkFinite('date', record.date)
    for (const shape of record.tables) {
      checkShape(shape)
      for (const score of shape.defaults) checkFinite('score', score)
    }
  }
  return { ...record, key, text }
}

export function createRecord(fields: ScoreFields | NameFields, sequence: number): AnyRecord {
  return readRecord(randomKey(), JSON.stringify({ version: 1, sequence, ...fields }))
}
