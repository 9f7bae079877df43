import type { AnyRecord, ScoreRecord, Shape } from './record.js'

/** Negative if `a` is the better score, 0 for a tie. */
export function compare(a: number, b: number, { order }: Shape): number {
  return order === 'highest' ? b - a : a - b
}

/** The rows that a table of this shape has room for, best first, one for each id. Ties keep their order. */
export function best<Row extends { id: string; score: number }>(rows: Row[], shape: Shape): Row[] {
  const byId = new Map<string, Row>()
  for (const row of [...rows].sort((a, b) => compare(a.score, b.score, shape))) {
    const defaultsAhead = shape.defaults.filter((score) => compare(score, row.score, shape) <= 0).length
    if (byId.size + defaultsAhead >= shape.size) break
    if (!byId.has(row.id)) byId.set(row.id, row)
  }
  return [...byId.values()]
}

/** Each score that a table of this shape shows, with the record that names it. `records` is oldest first. */
export function shown(records: AnyRecord[], shape: Shape): [score: ScoreRecord, naming: AnyRecord][] {
  const names = new Map(records.filter(({ kind }) => kind === 'name').map((name) => [name.id, name]))
  const scores = records.filter((record) => record.kind === 'score')
  return best(scores, shape).map((score) => {
    const name = names.get(score.id)
    // An older name belongs to an earlier entry that had the same id.
    return [score, name && name.sequence > score.sequence ? name : score]
  })
}

/** The records that none of these shapes has a use for. */
export function surplus(records: AnyRecord[], shapes: Shape[]): AnyRecord[] {
  const used = new Set(shapes.flatMap((shape) => shown(records, shape).flat()))
  return records.filter((record) => !used.has(record))
}

/** One shape for each size and order. Where defaults differ it has none, and so shows all that either does. */
export function mergeShapes(shapes: Shape[]): Shape[] {
  const merged = new Map<string, Shape>()
  for (const shape of shapes) {
    const key = shape.order + shape.size
    const { defaults } = merged.get(key) ?? shape
    merged.set(key, `${defaults}` === `${shape.defaults}` ? shape : { ...shape, defaults: [] })
  }
  return [...merged.values()]
}
