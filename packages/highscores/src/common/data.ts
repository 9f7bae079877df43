import { checkJson, deepFreeze } from '@retro/core'

const RULES = { maxBytes: 262_144, isLoose: true }

/** Refuses a score's `data` if it is too large, or if JSON would silently change it, as it does NaN or a Map. */
export function checkData(name: string, data: unknown): void {
  if (data !== undefined) checkJson(name, data, RULES)
}

/** The row with a frozen copy of its data, safe from later changes by the caller. */
export function withOwnData<Row extends { data: unknown }>(row: Row): Row {
  return { ...row, data: row.data && deepFreeze(JSON.parse(JSON.stringify(row.data))) }
}
