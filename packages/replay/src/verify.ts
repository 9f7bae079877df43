import { show } from '@retro/core'
import { openReplay, type Replay } from './replay.js'
import { orDamaged, ReplayError } from './replay-error.js'
import type { Game, InputOf, InputShape, Rules } from './rules.js'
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

const unfinished = (): ReplayError => new ReplayError('unfinished', 'The replay stops before its game ends.')

/**
 * Plays a replay from anyone, as `JSON.parse` gave it, and returns the result that its inputs earn. Throws a
 * `ReplayError` unless the game ends exactly where the inputs do, with the result that the replay claims.
 */
export function verify<Shape extends InputShape, Played extends Game<InputOf<Shape>>>(
  rules: Rules<Shape, Played>,
  replay: unknown,
): NonNullable<Played['result']> {
  const { steps, start, inputs } = openReplay(rules, replay)
  const game = start()
  const claimed = (replay as Replay).result
  if (claimed === undefined) throw unfinished()

  const reader = inputs()
  const earned = orDamaged(() => {
    while (reader.position < steps && !game.result) game.step(reader.next())
    return game.result && copyResult(game.result)
  })
  if (!earned) throw unfinished()
  if (reader.position < steps) throw new ReplayError('differs', 'The replay goes on after its game ends.')
  if (isSameJson(earned, claimed)) return earned as NonNullable<Played['result']>
  const message =
    earned.score === claimed?.score
      ? 'The replay claims another result than it earns.'
      : `The replay claims a score of ${show(claimed?.score)}, but earns ${earned.score}.`
  throw new ReplayError('differs', message)
}
