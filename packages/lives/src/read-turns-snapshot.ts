import { check, checkCount, checkObject, checkSnapshot } from './check.js'
import { readStock } from './stock.js'
import type { Player, TurnsSnapshot } from './turns-types.js'

/** Checks all of a snapshot but the field's part, and returns copies of its players. */
export function readTurnsSnapshot(snapshot: TurnsSnapshot, count: number, maxLives: number): Player[] {
  checkSnapshot(snapshot)
  const { players, current, step, state } = snapshot
  const steps = state === 'waiting' ? ['none', 'pass', 'spawn'] : ['none']
  check('snapshot.step', step, 'string', `one of ${steps.join(', ')}`, steps.includes(step))
  const needsLife = state === 'alive' || step === 'spawn'
  if (current !== null || needsLife) checkCount('snapshot.current', current as number, 0, count - 1)
  check('snapshot.players', players, 'array', 'an array')
  check('snapshot.players.length', players.length, 'number', `${count}`, players.length === count)

  const over = state === 'over' || state === 'zombie'
  return Array.from(players, (player, index) => {
    const name = `snapshot.players[${index}]`
    const { out } = checkObject(name, player)
    check(`${name}.out`, out, 'boolean', over ? 'true' : 'true or false', out || !over)
    return { ...readStock(name, player, needsLife && index === current ? 1 : 0, out ? 0 : maxLives), out }
  })
}
