import { choose, IDLE, type Input, type Lock, steer } from '@retro/rules'
import type { Frame, Press } from '../../platform/controls/press.js'
import type { Choice } from '../modes/mode.js'

/** Long enough to notice that the room has gone, and too short to have read the words. */
export const GRACE_TICKS = 40

export function lockChoice(lock: Lock): Choice {
  return { asked: lock, seats: lock.state.seats }
}

/** Turns what the players do into the inputs of a lock or an offer, leaving out what was meant for the screen before. */
export class ChoiceControls {
  #asked: object | undefined
  #graceLeft = 0
  /** For each player, what has been down since the grace. It counts once it is let go and pressed again. */
  #heldOver: Input[] = []

  /** The key that picks RESUME is still down when the question comes back. */
  interrupt(): void {
    this.#graceLeft = Math.max(1, this.#graceLeft)
  }

  /** Call it once a tick. */
  read(frame: Frame, { asked, seats, isShared }: Choice): Input[] {
    const held = seats.map((_, player) => frame.inputFor(player, seats.length))
    if (asked !== this.#asked) this.#graceLeft = GRACE_TICKS
    this.#asked = asked
    if (this.#graceLeft > 0) {
      this.#graceLeft--
      this.#heldOver = held
      return held.map(() => IDLE)
    }

    const inputs = held.map(({ dx, dy, fire }, player) => {
      const before = this.#heldOver[player]
      const stale = steer(dx === before.dx ? dx : 0, dy === before.dy ? dy : 0, fire && before.fire)
      this.#heldOver[player] = stale
      return steer(dx - stale.dx, dy - stale.dy, fire && !stale.fire)
    })
    const present = seats.flatMap(({ status }, player) => (status === 'absent' ? [] : [player]))
    for (const press of frame.presses) {
      // Enter, the number keys and the mouse are nobody's own, so with two rivals they answer for neither.
      const counts = isShared || present.length === 1 || (press.isTap && frame.device === 'touch')
      const answer = answerPicked(press, seats[present[0]]?.cursor)
      if (answer !== null && counts) inputs[present[0]] = choose(answer)
    }
    return inputs
  }
}

function answerPicked({ action, code }: Press, cursor: number | null = null): number | null {
  if (action === 'start' && code) return cursor
  // A key that a player has made a control has an action, and picks nothing.
  const digit = !action && code?.match(/^(?:Digit|Numpad)([1-5])$/)?.[1]
  return digit ? Number(digit) - 1 : null
}
