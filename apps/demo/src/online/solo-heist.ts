import { HEIST_RULES, type Recording } from '@retro/rules'

/** Only these runs compete, for the day's best or online. */
export function isSoloHeist({ rules, options, scores }: Recording): boolean {
  return rules === HEIST_RULES && options.players === 1 && !options.continued && scores[0] > 0
}
