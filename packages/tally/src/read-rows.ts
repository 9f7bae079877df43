import { check, checkCount, checkFinite, checkObject, readList } from './check.js'

/** What the players destroyed of one type. Each array has an item for each player. */
export interface TallyRow<Id extends string = string> {
  type: Id
  kills: number[]
  points: number[]
}

/** Checks rows and copies them, so that nobody else holds their arrays. */
export function readRows<Id extends string>(
  name: string,
  rows: readonly TallyRow<Id>[],
  players: number,
): TallyRow<Id>[] {
  return readList(name, rows, (name, row) => ({
    type: check(`${name}.type`, checkObject(name, row).type, 'string', 'a string'),
    kills: readList(`${name}.kills`, row.kills, checkCount, players),
    points: readList(`${name}.points`, row.points, checkFinite, players),
  }))
}
