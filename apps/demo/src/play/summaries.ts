import { HURRY_SECONDS, type Lock } from '@retro/rules'
import type { ScoreTable } from '../scores/score-table.js'
import type { Line } from '../shell/sheet.js'
import { winnerVerdict } from './verdicts.js'

const WORDS_SHOWN = 200

export function sentences(...parts: (string | undefined)[]): string {
  return `${parts.filter(Boolean).join('. ')}.`
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 'S'}`
}

export function wordLines(words: readonly string[]): Line[] {
  const more = words.length > WORDS_SHOWN ? ` and ${words.length - WORDS_SHOWN} more` : ''
  return [{ text: `${words.slice(0, WORDS_SHOWN).join(', ')}${more}` }]
}

export function describeSaving({ canSave, isRetrying }: ScoreTable): string {
  if (isRetrying) return 'Not saved yet: trying again. '
  return canSave ? '' : 'Scores are not saved here. '
}

export function describeRows({ title, rows }: ScoreTable): string {
  return `${title}. ${rows.map(({ name, score }, index) => `${index + 1}: ${name}, ${score}.`).join(' ')}`
}

export function describeLock({ state, clue, clock }: Lock): string {
  const { verdict, puzzle, seats } = state
  const word = `The word was ${puzzle.choices[puzzle.answer]}.`
  if (verdict?.type === 'cracked') return `Right, for ${verdict.points} points. ${word}`
  if (verdict) return `${verdict.type === 'wrong' ? 'Wrong' : 'Out of time'}. ${word}`
  const lockedOut = seats.findIndex(({ status }) => status === 'wrong')
  const choices = puzzle.choices.map((choice, index) => `${index + 1}: ${choice}.`).join(' ')
  const letters = [...clue].map((letter) => (letter === '*' ? 'blank' : letter)).join(' ')
  const cursors = seats.map(({ cursor, status }, player) =>
    cursor === null || status === 'wrong' ? '' : `Player ${player + 1} is on ${puzzle.choices[cursor]}. `,
  )
  const hurry = clock.seconds <= HURRY_SECONDS ? 'Time is nearly up. ' : ''
  return `${lockedOut < 0 ? '' : `Player ${lockedOut + 1} is locked out. `}${cursors.join('')}${hurry}Which word is ${letters}? ${choices}`
}

export function describeGameOver(scores: readonly number[]): string {
  return sentences('Game over', `Score: ${scores.join(' and ')}`, winnerVerdict(scores))
}

export const SPOKEN_GO_ON = ' Press Enter to go on.'
