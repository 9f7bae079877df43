import type { ScoreTable } from '../platform/storage/score-table.js'
import type { Lock } from '../sim/lock.js'
import type { Run } from '../sim/run.js'

export function describeRows({ title, rows }: ScoreTable): string {
  return `${title}. ${rows.map(({ name, score }, index) => `${index + 1}: ${name}, ${score}.`).join(' ')}`
}

export function describeLock({ state, clue }: Lock): string {
  const { verdict, puzzle, seats } = state
  const word = `The word was ${puzzle.choices[puzzle.answer]}.`
  if (verdict?.type === 'cracked') return `Right, for ${verdict.points} points. ${word}`
  if (verdict) return `${verdict.type === 'wrong' ? 'Wrong' : 'Out of time'}. ${word}`
  const lockedOut = seats.findIndex(({ status }) => status === 'wrong')
  const choices = puzzle.choices.map((choice, index) => `${index + 1}: ${choice}.`).join(' ')
  const letters = [...clue].map((letter) => (letter === '*' ? 'blank' : letter)).join(' ')
  return `${lockedOut < 0 ? '' : `Player ${lockedOut + 1} is locked out. `}Which word is ${letters}? ${choices}`
}

export function describeRun({ state, lock, count, lives, scores }: Run): string {
  if (lock) return describeLock(lock)
  if (count) {
    const { phase } = count.counter
    const heading = state.over ? 'Game over.' : `Wave ${state.sector} is done.`
    if (phase === 'lead-in' || phase === 'counting' || phase === 'totals') return heading
    const leader = count.result.bonus.findIndex((points) => points > 0)
    const bonus = leader < 0 ? '' : ` Bonus to player ${leader + 1}.`
    return `${heading} Robots destroyed: ${count.result.kills.join(' and ')}.${bonus} Score: ${scores.join(' and ')}.`
  }
  const warning = state.room.warden ? ' The Warden is here.' : ''
  return `Wave ${state.sector}. Lives: ${lives.map(({ remaining }) => remaining).join(' and ')}.${warning}`
}
