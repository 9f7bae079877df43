import { checkEnding } from './check-ending.js'
import { openReplay } from './replay.js'
import { orDamaged } from './replay-error.js'
import type { Game, InputOf, InputShape, Rules } from './rules.js'

/**
 * Plays a replay from anyone, as `JSON.parse` gave it, and returns the result that its inputs earn. Throws a
 * `ReplayError` unless the game ends exactly where the inputs do, with the result that the replay claims. Results are
 * compared as JSON, in any key order. It plays at most `maxSteps`, and decodes the inputs as it goes, so a small replay
 * never takes much memory.
 */
export function verify<Shape extends InputShape, Played extends Game<InputOf<Shape>>>(
  rules: Rules<Shape, Played>,
  replay: unknown,
): NonNullable<Played['result']> {
  const { steps, start, inputs, claimed } = openReplay(rules, replay)
  const [game, reader] = [start(), inputs()]
  orDamaged(() => {
    while (reader.position < steps && !game.result) game.step(reader.next())
  })
  return checkEnding(game, steps - reader.position, claimed)
}
