import { defineRules, Recorder, ReplayError, type Rules } from '@retro/replay'
import { CLASSIC_RULES, ClassicRun } from '../classic/classic-run.js'
import { HEIST_RULES, HeistRun } from '../heist/heist-run.js'
import type { RunOptions } from '../run.js'
import { RunAsGame, type RunRecorder, SHAPE } from './adapter.js'
import { readSetup } from './setup.js'

/** A run under any of the rule sets. */
export type AnyRun = ClassicRun | HeistRun

interface RuleSet {
  mode: AnyRun['mode']
  Run: new (options: RunOptions) => AnyRun
}

/** Every rule set that this game can play, by the name that recordings carry. A mode may have several. */
const RULE_SETS = new Map<string, RuleSet>([
  [CLASSIC_RULES, { mode: 'classic', Run: ClassicRun }],
  [HEIST_RULES, { mode: 'heist', Run: HeistRun }],
])

export const NAME_PREFIX = 'deadbolt '

export const numberOf = (rules: string): string => rules.slice(NAME_PREFIX.length)

export function canPlay({ rules }: { rules: string }): boolean {
  return RULE_SETS.has(rules)
}

/** A score whose rules are not known goes with Classic, as all did when it was the only mode. */
export function modeNameOf(rules = ''): AnyRun['mode'] {
  return RULE_SETS.get(rules)?.mode ?? 'classic'
}

function ruleSetNamed(name: string): RuleSet {
  const ruleSet = RULE_SETS.get(name)
  if (ruleSet) return ruleSet
  const numbers = [...RULE_SETS.keys()].map(numberOf)
  const known = `${numbers.slice(0, -1).join(', ')} and ${numbers.at(-1)}`
  throw new ReplayError(
    'other-rules',
    `The replay was made under rules ${numberOf(name)}, and this game has rules ${known}.`,
  )
}

/** A run at its first tick, which nothing records. */
export function startRun(rules: string, options: RunOptions): AnyRun {
  const { Run } = ruleSetNamed(rules)
  return new Run(options)
}

/** For @retro/replay. Throws a `ReplayError` if this game has no such rules. */
export function rulesNamed(name: string): Rules<typeof SHAPE.input, RunAsGame<AnyRun>> {
  const { Run } = ruleSetNamed(name)
  return defineRules({ name, ...SHAPE, start: (setup) => new RunAsGame(new Run(readSetup(setup))) })
}

/** Starts a run, and records it. */
export function record<Played extends AnyRun = AnyRun>(
  rules: string,
  options: RunOptions,
): RunRecorder<Played> {
  const { seed, player, players, continued } = options
  return new Recorder(rulesNamed(rules), {
    seed,
    player,
    options: { players, continued },
  }) as RunRecorder<Played>
}
