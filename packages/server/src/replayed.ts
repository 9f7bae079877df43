import { checkBoolean, checkCallback, checkObject, fail } from '@retro/core'
import { type AcceptedScore, Refusal, type ScoreClaim } from '@retro/highscores/server'
import type { Game, InputOf, InputShape, Replay, Rules } from '@retro/replay'
import { hashOf } from '../../highscores/src/leaderboard/protocol.js'
import { earnedUnder } from './earned-under.js'
import { refuseOtherRules } from './other-rules.js'

/** What `replayed` takes after the rules. */
export interface ReplayedOptions {
  /** Whether the seed must be `daily-N` for the board's day N, or the day before. Default: false. */
  daily?: boolean
  /** Returns true for the `options` that are ranked; a run with none gives it undefined. Default: only those runs. */
  options?(options: unknown): boolean
}

function refuse(reason: string): never {
  throw new Refusal(reason)
}

/** Epoch ms within the seed's day. */
function timeOfDaily(seed: unknown, { number, startsAt, endsAt }: ScoreClaim['today']): number {
  const [, digits] = /^daily-(0|[1-9]\d*)$/.exec(typeof seed === 'string' ? seed : '') ?? []
  if (!digits)
    refuse(`The run is not a daily one: today's seed is "daily-${number}", from periodAt('day').number.`)
  const daysAgo = number - Number(digits)
  if (daysAgo < 0) refuse('That day has not begun. Is the clock right?')
  if (daysAgo > 1) refuse('That day has closed.')
  return daysAgo === 1 ? startsAt - 1 : Math.max(startsAt, Math.min(Date.now(), endsAt - 1))
}

/** Of what was played, and not of how its JSON was laid out. */
function fingerprintOf({ seed, steps, inputs }: Replay): string {
  return hashOf(JSON.stringify([`${seed}`, steps, Object.entries(inputs).sort()]))
}

/**
 * An `accept` that plays the replay in a claim's `data`, and ranks the result that it finds, whatever was claimed. It
 * stores the replay with that result's `score`, `tieBreak` and `details`, and works in a plain `leaderboardHandler`
 * too. It refuses a replay that another player began, and a `'sum'` board counts each run once. A run under other
 * rules waits in the game for up to a week, in case the server is behind, unless their name ends in a lower number. To
 * wrap it, call it with a changed claim.
 */
export function replayed<Shape extends InputShape, Played extends Game<InputOf<Shape>>>(
  rules: Rules<Shape, Played>,
  settings: ReplayedOptions = {},
): (
  claim: Pick<ScoreClaim, 'player' | 'data' | 'today'> & { board?: string; age?: number },
) => AcceptedScore & { data: Replay } {
  const {
    daily = false,
    options: isRanked = (options: unknown) => options === undefined,
    ...others
  } = checkObject('settings', settings)
  for (const name of Object.keys(others)) fail('a setting', 'daily or options', name, true)
  checkBoolean('daily', daily)
  checkCallback('options', isRanked)
  const earnedBy = earnedUnder<Shape>(rules)
  const { name } = rules

  function passes(options: unknown): boolean {
    // A stranger wrote them, so a test that trips over them has not passed them.
    try {
      return isRanked(options) === true
    } catch {
      return false
    }
  }

  return (claim) => {
    const { version, rules, seed, player, options, steps, result, inputs }: Replay = Object(claim.data)
    // First, as a later game may also have other options, seeds or fields.
    if (typeof rules === 'string' && rules !== name) refuseOtherRules(rules, name, claim.age ?? 0)
    if (typeof claim.data === 'string')
      refuse('A score needs its replay as an object: send run.replay(), not its JSON text.')
    if (inputs === undefined) refuse('A score needs its replay: send run.replay() as its data.')
    if (player === undefined) refuse('The run has no player: give the Recorder { player: online.player }.')
    if (player !== claim.player) refuse('The run was begun by another player or browser.')
    if (!passes(options)) refuse('Runs with those options are not ranked.')
    const at = daily ? timeOfDaily(seed, claim.today) : undefined
    // With no field but a replay's own, since anyone may be sent it.
    const data = {
      version,
      rules,
      seed,
      player,
      ...(options !== undefined && { options }),
      steps,
      result,
      inputs,
    }
    const { score, tieBreak, details } = earnedBy(data, claim.board)
    const fingerprint = fingerprintOf(data)
    // Even an undefined `tieBreak` would blame the player, and lose their run, if the board needs one.
    return { score, ...(tieBreak !== undefined && { tieBreak }), details, data, fingerprint, at }
  }
}
