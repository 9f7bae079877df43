import { Refusal } from '@retro/highscores/server'
import { defineRules, type InputShape, type Replay, type Result, type Rules, verify } from '@retro/replay'
import { hashOf } from '../../highscores/src/leaderboard/protocol.js'
import { stepMeter } from './step-meter.js'

const MOST_REMEMBERED = 256

/** For each game's rules, the hashes of the latest replays that earned their results, and the board of each. */
const provedUnder = new WeakMap<object, Map<string, string | undefined>>()

function metered<Shape extends InputShape>(rules: Rules<Shape>): Rules<Shape> {
  const meter = stepMeter()
  return {
    ...defineRules(rules),
    start(setup) {
      const game = rules.start(setup)
      return {
        step(input) {
          meter.steps++
          game.step(input)
        },
        get result() {
          return game.result
        },
      }
    },
  }
}

function verifyOrRefuse<Shape extends InputShape>(rules: Rules<Shape>, replay: Replay): Result {
  try {
    return verify(rules, replay)
  } catch (error) {
    throw (error as Error).name === 'ReplayError' ? new Refusal((error as Error).message) : error
  }
}

/**
 * Gives a function that returns what a replay earns under the rules, or throws a `Refusal`. A run that goes on to
 * another board is not played again. No game sends one to the same board anew, so that is played, and paid for.
 */
export function earnedUnder<Shape extends InputShape>(
  rules: Rules<Shape>,
): (replay: Replay, board?: string) => Result {
  const played = metered(rules)
  const proved = provedUnder.get(rules) ?? new Map<string, string | undefined>()
  provedUnder.set(rules, proved)

  return (replay, board) => {
    const hash = hashOf(JSON.stringify(replay))
    if (proved.has(hash) && proved.get(hash) !== board) return replay.result as Result
    const earned = verifyOrRefuse(played, replay)
    const [oldest] = proved.set(hash, board).keys()
    if (proved.size > MOST_REMEMBERED) proved.delete(oldest)
    return earned
  }
}
