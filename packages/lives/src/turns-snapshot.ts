import {
  checkArray,
  checkBoolean,
  checkChoice,
  checkInteger,
  checkLength,
  checkObject,
  checkSnapshot,
  fail,
} from './check.js'
import { type FieldSnapshot, isOver } from './field.js'
import { readStock, type Stock } from './stock.js'

export interface Player extends Stock {
  /** Whether they have had their game over. */
  out: boolean
}

/** What comes next between two lives: nothing yet, a game over or change of turn, or the spawn. */
export type Step = 'none' | 'pass' | 'spawn'

/** The saved state of `Turns`. */
export interface TurnsSnapshot extends FieldSnapshot {
  /** The format of this snapshot. */
  version: 1
  /** Each player's lives, and whether they are out. */
  players: Player[]
  /** Null until the first turn. */
  current: number | null
  /** What comes next between two lives. */
  step: Step
}

/** Checks all of a snapshot but the field's part, and returns copies of its players. */
export function readTurnsSnapshot(snapshot: TurnsSnapshot, count: number, maxLives: number): Player[] {
  checkSnapshot(snapshot)
  const { players, current, step, state } = snapshot
  checkChoice('snapshot.step', step, state === 'waiting' ? ['none', 'pass', 'spawn'] : ['none'])
  const needsLife = state === 'alive' || step === 'spawn'
  if (current !== null || needsLife) checkInteger('snapshot.current', current as number, 0, count - 1)
  checkLength('snapshot.players', checkArray('snapshot.players', players), count)

  return Array.from(players, (player, index) => {
    const name = `snapshot.players[${index}]`
    const { out } = checkObject(name, player)
    checkBoolean(`${name}.out`, out)
    if (isOver(state) && !out) fail(`${name}.out`, 'true', out, true)
    return { ...readStock(name, player, needsLife && index === current ? 1 : 0, out ? 0 : maxLives), out }
  })
}
