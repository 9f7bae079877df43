import { HURRY_SECONDS, type Lock } from '@retro/rules'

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
