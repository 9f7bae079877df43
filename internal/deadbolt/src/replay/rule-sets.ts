import { CLASSIC_RULES, ClassicRun } from '../classic/classic-run.js'
import type { RunOptions } from '../common/run.js'
import { type Recording, ReplayError } from './recording.js'

/** A run under any of the rule sets. */
export type AnyRun = ClassicRun

/** Every rule set that this game can play, by the number that recordings carry. */
const RULE_SETS = new Map<number, new (options: RunOptions) => AnyRun>([[CLASSIC_RULES, ClassicRun]])

export function canPlay({ rules }: Recording): boolean {
  return RULE_SETS.has(rules)
}

/** The recording's run at its first tick, under the rules that it was made with. */
export function runFor({ rules, seed, options }: Recording): AnyRun {
  const RuleSet = RULE_SETS.get(rules)
  if (!RuleSet) {
    const known = [...RULE_SETS.keys()].join(' and ')
    throw new ReplayError(`The replay was made under rules ${rules}, and this game has rules ${known}.`)
  }
  return new RuleSet({ seed, players: options.players })
}
