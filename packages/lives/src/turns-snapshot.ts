import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkLength,
  checkObject,
  checkVersion,
  fail,
} from '@retro/core'
import { isOver } from './field.js'
import type { LifeCycleSnapshot } from './life-cycle.js'
import { readStock, type Stock } from './stock.js'

/** What comes next between two lives: nothing yet, a game over or change of turn, or the spawn. */
export type Step = 'none' | 'pass' | 'spawn'

/** The saved state of `Turns`. */
export interface TurnsSnapshot extends LifeCycleSnapshot {
  /** Each player's lives, and whether they are out. */
  players: Stock[]
  /** Null until the first turn. */
  current: number | null
  /** What comes next between two lives. */
  step: Step
}

/** Checks all of a snapshot but the field's part, and returns copies of its players. */
export function readTurnsSnapshot(snapshot: TurnsSnapshot, count: number, maxLives: number): Stock[] {
  checkVersion('snapshot', snapshot, 2)
  const { players, current, step, state } = snapshot
  checkChoice('snapshot.step', step, state === 'waiting' ? ['none', 'pass', 'spawn'] : ['none'])
  const needsLife = state === 'alive' || step === 'spawn'
  if (current !== null || needsLife || state === 'offered')
    checkInteger('snapshot.current', current as number, 0, count - 1)

  return Array.from(checkLength('snapshot.players', players, count), (stock, player) => {
    const name = `snapshot.players[${player}]`
    const out = checkBoolean(`${name}.out`, checkObject(name, stock).out)
    const mustBeOut = isOver(state) || (state === 'offered' && player === current)
    if (mustBeOut && !out) fail(`${name}.out`, 'true', out, true)
    return readStock(name, stock, needsLife && player === current, maxLives)
  })
}
