import { checkFinite, checkFunction, checkObject, checkString, copyJson } from '@retro/core'
import type { Game, Result, Setup } from './rules.js'

/** A checked copy, as it will be once it has been through JSON. */
export function copySetup(setup: Setup): Setup {
  const { seed, player, options } = checkObject('setup', setup)
  // Adding 0 turns -0 into 0.
  const copy: Setup = {
    seed: typeof seed === 'number' ? checkFinite('seed', seed) + 0 : checkString('seed', seed),
  }
  if (player !== undefined) copy.player = checkString('player', player)
  if (options !== undefined) copy.options = copyJson('options', options)
  return copy
}

/** The game gets a setup of its own, which it may change. */
export function startGame<Played extends Game>(rules: { start(setup: Setup): Played }, setup: Setup): Played {
  const game = rules.start(copySetup(setup))
  checkFunction("the game's step", game?.step)
  return game
}

export function copyResult(result: Result): Result {
  return JSON.parse(JSON.stringify(result))
}
