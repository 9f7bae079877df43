import { checkChoice, checkFinite, checkInteger } from '@retro/core'
import type { ScoreOrder } from './types.js'

const MAX_SIZE = 1000

/** All that decides which scores a table shows. */
export interface TableRules {
  size: number
  order: ScoreOrder
  /** The scores of its defaults, since each takes up a place. */
  defaults: number[]
}

export function checkRules(rules: TableRules): TableRules {
  checkInteger('size', rules.size, 1, MAX_SIZE)
  checkChoice('order', rules.order, ['highest', 'lowest'])
  for (const score of rules.defaults) checkFinite('score', score)
  return rules
}

/** Negative if `a` is the better score, 0 for a tie. */
export function compare(a: number, b: number, order: ScoreOrder): number {
  return order === 'highest' ? b - a : a - b
}

/** Sorts in place. Ties keep their order. */
export function bestFirst<Row extends { score: number }>(rows: Row[], rules: TableRules): Row[] {
  return rows.sort((a, b) => compare(a.score, b.score, rules.order))
}

/** The rows that a table has room for, best first, one for each id. */
export function best<Row extends { id?: string; score: number }>(rows: Row[], rules: TableRules): Row[] {
  const seen = new Set<string | Row>()
  return bestFirst(rows, rules).filter((row) => {
    const count = seen.size
    return count < rules.size && seen.add(row.id ?? row).size > count
  })
}

/** Keeps one set of rules for each size and order. Where defaults differ it has none, to keep what either shows. */
export function mergeRules(tables: TableRules[], rules: TableRules): void {
  const index = tables.findIndex(({ size, order }) => size === rules.size && order === rules.order)
  if (index < 0) tables.push(rules)
  else if (tables[index].defaults.some((score, at) => score !== rules.defaults[at])) {
    tables[index] = { ...rules, defaults: [] }
  }
}
