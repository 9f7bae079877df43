import { checkCount, checkFinite, checkObject, checkString, readList } from '@retro/core'

/** What the players destroyed of one type. Each array has an item for each player. */
export interface TallyRow<Id extends string = string> {
  /** The type's id. */
  type: Id
  /** How many each player destroyed. */
  kills: number[]
  /** What those kills earned each player. */
  points: number[]
}

/** Checks rows and copies them, so that nobody else holds their arrays. */
export function readRows<Id extends string>(
  name: string,
  rows: readonly TallyRow<Id>[],
  players: number,
): TallyRow<Id>[] {
  return readList(name, rows, (name, row) => ({
    type: checkString(`${name}.type`, checkObject(name, row).type),
    kills: readList(`${name}.kills`, row.kills, checkCount, players),
    points: readList(`${name}.points`, row.points, checkFinite, players),
  }))
}
