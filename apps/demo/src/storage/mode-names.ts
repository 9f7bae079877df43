import { HEIST_RULES } from '@retro/rules'

/** The ways to play, in the title's order. */
export const MODE_NAMES = ['heist', 'classic'] as const
export type ModeName = (typeof MODE_NAMES)[number]

/** A score whose rules are not known goes with Classic, as all did when it was the only mode. */
export function modeNameOf(rules: unknown): ModeName {
  return rules === HEIST_RULES ? 'heist' : 'classic'
}
