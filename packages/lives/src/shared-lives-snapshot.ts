import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkObject,
  checkVersion,
  fail,
  readList,
} from '@retro/core'
import { Field, type FieldSnapshot } from './field.js'
import { readStock, type Stock } from './stock.js'

/** The saved state of `SharedLives`. */
export interface SharedLivesSnapshot extends Stock {
  /** The format of this snapshot. */
  version: 1
  /** Each player's state and timer. */
  players: FieldSnapshot[]
  /** The players who are not on the field, the longest waiting first. */
  queue: number[]
}

/** Checks a snapshot, and returns its parts as new objects. */
export function readSharedLivesSnapshot(
  snapshot: SharedLivesSnapshot,
  players: number,
  maxLives: number,
): { pool: Stock; fields: Field[]; queue: number[] } {
  checkVersion('snapshot', snapshot, 1)
  const isOver = checkBoolean('snapshot.out', snapshot.out)
  const readField = (name: string, saved: FieldSnapshot): Field => {
    checkChoice(`${name}.state`, checkObject(name, saved).state, isOver ? ['over'] : ['waiting', 'alive'])
    const field = new Field()
    field.restore(saved)
    return field
  }
  const fields = readList('snapshot.players', snapshot.players, readField, players)

  const absent = new Set([...fields.keys()].filter((player) => fields[player].state !== 'alive'))
  const onField = players - absent.size
  const queue = readList(
    'snapshot.queue',
    snapshot.queue,
    (name, player) =>
      absent.delete(player) ? player : fail(name, 'a player who is off the field, listed once', player, true),
    absent.size,
  )
  const pool = readStock('snapshot', snapshot, false, maxLives)
  if (pool.remaining < onField) checkInteger('snapshot.remaining', pool.remaining, onField)
  return { pool, fields, queue }
}
