import { choose, type Input } from '@retro/rules'
import type { Frame, Press } from '../input/press.js'
import type { Choice } from './mode.js'

/** Turns what the players do into the inputs of a lock or an offer. */
export function choiceInputs(frame: Frame, { seats, isShared }: Choice): Input[] {
  const inputs = seats.map((_, player) => frame.inputFor(player, seats.length))
  const present = seats.flatMap(({ status }, player) => (status === 'absent' ? [] : [player]))
  for (const press of frame.presses) {
    // Enter, the number keys and the mouse are nobody's own, so with two rivals they answer for neither.
    const counts = isShared || present.length === 1 || (press.isTap && frame.device === 'touch')
    const answer = answerPicked(press, seats[present[0]]?.cursor)
    if (answer !== null && counts) inputs[present[0]] = choose(answer)
  }
  return inputs
}

function answerPicked({ action, code }: Press, cursor: number | null = null): number | null {
  if (action === 'start' && code) return cursor
  // A key that a player has made a control has an action, and picks nothing.
  const digit = !action && code?.match(/^(?:Digit|Numpad)([1-5])$/)?.[1]
  return digit ? Number(digit) - 1 : null
}
