import { choose, IDLE, type Input, type Lock, steer } from '@retro/deadbolt'
import type { Frame, Press } from '../../platform/controls/press.js'

/** Long enough to notice that the room has gone, and too short to have read the words. */
export const GRACE_TICKS = 40

/** Turns what the players do into a lock's inputs, leaving out what was meant for the screen before. */
export class LockControls {
  #lock: Lock | undefined
  #graceLeft = 0
  /** For each player, what has been down since the grace. It counts once it is let go and pressed again. */
  #heldOver: Input[] = []

  /** The key that picks RESUME is still down when the lock comes back. */
  interrupt(): void {
    this.#graceLeft = Math.max(1, this.#graceLeft)
  }

  /** Call it once a tick. */
  read(frame: Frame, lock: Lock): Input[] {
    const { seats } = lock.state
    const held = seats.map((_, player) => frame.inputFor(player, seats.length))
    if (lock !== this.#lock) this.#graceLeft = GRACE_TICKS
    this.#lock = lock
    if (this.#graceLeft > 0) {
      this.#graceLeft--
      this.#heldOver = held
      return held.map(() => IDLE)
    }

    const inputs = held.map(({ dy, fire }, player) => {
      const before = this.#heldOver[player]
      const stale = steer(0, dy === before.dy ? dy : 0, fire && before.fire)
      this.#heldOver[player] = stale
      return steer(0, dy - stale.dy, fire && !stale.fire)
    })
    const present = seats.flatMap(({ status }, player) => (status === 'absent' ? [] : [player]))
    for (const press of frame.presses) {
      // Enter, the number keys and the mouse are shared, so with two at the lock they answer for neither.
      const isShared = !(press.isTap && frame.device === 'touch')
      const word = wordPicked(press, seats[present[0]]?.cursor)
      if (word !== null && (present.length === 1 || !isShared)) inputs[present[0]] = choose(word)
    }
    return inputs
  }
}

function wordPicked({ action, code }: Press, cursor: number | null = null): number | null {
  if (action === 'start' && code) return cursor
  // A key that a player has made a control has an action, and picks nothing.
  const digit = !action && code?.match(/^(?:Digit|Numpad)([1-5])$/)?.[1]
  return digit ? Number(digit) - 1 : null
}
