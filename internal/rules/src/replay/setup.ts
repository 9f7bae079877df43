import { ReplayError, type Setup } from '@retro/replay'
import { UPGRADE_IDS } from '../heist/content/upgrades.js'
import type { RunOptions } from '../run.js'

export const MAX_SEED_LENGTH = 200
export const MAX_PLAYER_LENGTH = 64
const MAX_FLOOR = 999

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0
}

export function expectField(name: string, isRight: boolean): asserts isRight {
  if (!isRight) throw new ReplayError('damaged', `The replay is damaged: "${name}" is missing or wrong.`)
}

/** One upgrade is taken after each floor. */
function isContinuation(value: unknown): boolean {
  const { floor, upgrades } = Object(value)
  const isFloor = isCount(floor) && floor >= 1 && floor <= MAX_FLOOR
  return (
    isFloor &&
    Array.isArray(upgrades) &&
    upgrades.length < floor &&
    upgrades.every((id) => UPGRADE_IDS.includes(id))
  )
}

/** Checks what a stranger may have written. A run with no options has one player. */
export function readSetup({ seed, player, options = { players: 1 } }: Setup): RunOptions {
  const { players, continued } = Object(options)
  expectField('seed', typeof seed === 'string' && seed.length <= MAX_SEED_LENGTH)
  expectField('options', players === 1 || players === 2)
  expectField(
    'player',
    player === undefined || (typeof player === 'string' && player.length <= MAX_PLAYER_LENGTH),
  )
  expectField('continued', continued === undefined || isContinuation(continued))
  return { seed, players, player, continued }
}
