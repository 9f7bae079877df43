import { show } from '@retro/core'
import type { Replay } from './replay.js'
import { orDamaged, ReplayError } from './replay-error.js'
import type { Game } from './rules.js'
import { copyResult } from './setup.js'

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null

/** It goes no deeper than `earned`, however deep a stranger's claim is. */
function isSameJson(earned: unknown, claimed: unknown): boolean {
  if (!isObject(earned) || !isObject(claimed)) return earned === claimed
  const keys = Object.keys(earned)
  return (
    Array.isArray(earned) === Array.isArray(claimed) &&
    Object.values(claimed).filter((value) => value !== undefined).length === keys.length &&
    keys.every((key) => Object.hasOwn(claimed, key) && isSameJson(earned[key], claimed[key]))
  )
}

/** For a game that has been played as far as it goes. Returns its result, if that is the one that the replay claims. */
export function checkEnding<Played extends Game>(
  game: Played,
  stepsLeft: number,
  claimed: Replay['result'],
): NonNullable<Played['result']> {
  const earned = orDamaged(() => game.result && copyResult(game.result))
  if (!earned) throw new ReplayError('unfinished', "The replay's inputs stop before the game ends.")
  if (stepsLeft > 0) throw new ReplayError('differs', "The replay's inputs go on after the game ends.")
  if (isSameJson(earned, claimed)) return earned as NonNullable<Played['result']>
  const message =
    earned.score === claimed?.score
      ? 'The replay claims another result than it earns.'
      : `The replay claims a score of ${show(claimed?.score)}, but earns ${earned.score}.`
  throw new ReplayError('differs', message)
}
