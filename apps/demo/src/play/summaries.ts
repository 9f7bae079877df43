import { winnerVerdict } from './verdicts.js'

export function sentences(...parts: (string | undefined)[]): string {
  return `${parts.filter(Boolean).join('. ')}.`
}

export function describeGameOver(scores: readonly number[]): string {
  return sentences('Game over', `Score: ${scores.join(' and ')}`, winnerVerdict(scores))
}

export const SPOKEN_GO_ON = ' Press Enter to go on.'
