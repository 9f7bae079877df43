import { HEIST_RULES, type Recording } from '@retro/rules'

/** One player's Heist, from its first floor. */
export function isSoloHeistGame({ rules, options }: Pick<Recording, 'rules' | 'options'>): boolean {
  return rules === HEIST_RULES && options.players === 1 && !options.continued
}

/** Only these runs compete, for the day's best or online. */
export function isSoloHeist(recording: Recording): boolean {
  return isSoloHeistGame(recording) && recording.scores[0] > 0
}
