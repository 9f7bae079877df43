import { type ClassicRun, HURRY_SECONDS, type Lock, tallyLines, WARNING_SECONDS } from '@retro/deadbolt'
import type { ScoreTable } from '../../platform/storage/score-table.js'
import type { Line } from '../../view/sheet/sheet.js'
import { bonusVerdict, winnerVerdict } from './verdicts.js'

const WORDS_SHOWN = 200

function sentences(...parts: (string | undefined)[]): string {
  return `${parts.filter(Boolean).join('. ')}.`
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 'S'}`
}

export function wordLines(words: readonly string[]): Line[] {
  const more = words.length > WORDS_SHOWN ? ` and ${words.length - WORDS_SHOWN} more` : ''
  return [{ text: `${words.slice(0, WORDS_SHOWN).join(', ')}${more}` }]
}

export function describeSaving({ canSave }: ScoreTable): string {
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
    if (state.over) return sentences('Game over', `Score: ${scores.join(' and ')}`, winnerVerdict(scores))
    const heading = `Wave ${state.wave} is done`
    if (phase === 'lead-in' || phase === 'counting' || phase === 'totals') return sentences(heading)
    return sentences(
      heading,
      `Robots destroyed: ${tally.result.kills.join(' and ')}`,
      bonusVerdict(run, tally),
      ...tallyLines(state).map(({ source, points }) => `Points for ${source}: ${points.join(' and ')}`),
      `Score: ${scores.join(' and ')}`,
    )
  }
  const out = lives.findIndex((life) => life.state === 'over')
  const remaining = lives.map((life) => life.remaining).join(' and ')
  return (
    sentences(
      `Wave ${state.wave}`,
      `Lives: ${remaining}`,
      out < 0 ? undefined : `Game over for player ${out + 1}`,
    ) + describeRoom(run)
  )
}
