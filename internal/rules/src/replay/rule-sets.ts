import { CLASSIC_RULES, ClassicRun } from '../classic/classic-run.js'
import { HEIST_RULES, HeistRun } from '../heist/heist-run.js'
import type { RunOptions } from '../run.js'
import { type Recording, ReplayError } from './recording.js'

/** A run under any of the rule sets. */
export type AnyRun = ClassicRun | HeistRun

/** Every rule set that this game can play, by the number that recordings carry. */
const RULE_SETS = new Map<number, new (options: RunOptions) => AnyRun>([
  [CLASSIC_RULES, ClassicRun],
  [HEIST_RULES, HeistRun],
])

export function canPlay({ rules }: Recording): boolean {
  return RULE_SETS.has(rules)
}

/** A run at its first tick, under the rules of that number. */
export function startRun(rules: number, options: RunOptions): AnyRun {
  const RuleSet = RULE_SETS.get(rules)
  if (!RuleSet) {
    const known = [...RULE_SETS.keys()].join(' and ')
    throw new ReplayError(`The replay was made under rules ${rules}, and this game has rules ${known}.`)
  }
  return new RuleSet(options)
}

/** The recording's run at its first tick, under the rules that it was made with. */
export function runFor({ rules, seed, options: { players, player, continued } }: Recording): AnyRun {
  return startRun(rules, { seed, players, player, continued })
}
