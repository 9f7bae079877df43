import { type ClassicRun, HURRY_SECONDS, type Lock, WARNING_SECONDS } from '@retro/deadbolt'
import type { ScoreTable } from '../../platform/storage/score-table.js'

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

function describeRoom({ state: { room, stage }, wardenClock }: ClassicRun): string {
  if (stage !== 'room') return ''
  const clear = room.robots.length === 0 ? ' The room is clear.' : ''
  if (room.warden) return `${clear} The Warden is here.`
  return wardenClock.seconds <= WARNING_SECONDS ? `${clear} The Warden is coming.` : clear
}

export function describeRun(run: ClassicRun): string {
  const { state, lock, tally, lives, scores } = run
  if (lock) return describeLock(lock)
  if (tally) {
    const { phase } = tally.counter
    const heading = state.over ? 'Game over.' : `Wave ${state.wave} is done.`
    if (phase === 'lead-in' || phase === 'counting' || phase === 'totals') return heading
    const leader = tally.result.bonus.findIndex((points) => points > 0)
    const bonus = leader < 0 ? '' : ` Bonus to player ${leader + 1}.`
    return `${heading} Robots destroyed: ${tally.result.kills.join(' and ')}.${bonus} Score: ${scores.join(' and ')}.`
  }
  return `Wave ${state.wave}. Lives: ${lives.map(({ remaining }) => remaining).join(' and ')}.${describeRoom(run)}`
}
