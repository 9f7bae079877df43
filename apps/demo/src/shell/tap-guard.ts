import { IDLE, type Input, steer, TICKS_PER_SECOND } from '@retro/rules'
import type { Frame, Press } from '../input/press.js'
import type { Screen } from './screen.js'

/** Longer than the gap between a hurried player's taps, and too short to have read a question. */
export const BREAK_TICKS = TICKS_PER_SECOND / 2

/** What asks for another screen where there is no menu. */
const ASKING: readonly Press['action'][] = ['start', 'back', 'pause']

/** Whether it is a press that could answer a choice. */
function isTap({ action, code, isTap }: Press): boolean {
  if (action === 'pause') return false
  return action === 'fire' || action === 'start' || isTap === true || /^(Digit|Numpad)\d/.test(code ?? '')
}

function stillHeld(before: Input, { dx, dy, fire }: Input): Input {
  return steer(dx === before.dx ? dx : 0, dy === before.dy ? dy : 0, fire && before.fire)
}

/** A choice that the player did not ask for takes no answer until it has shown through a break in their taps. */
export class TapGuard {
  readonly #seen = new WeakSet<object>()
  #choice: object | null = null
  #hasMenu = false
  #waitLeft = 0
  #hasDroppedTap = false
  /** Ticks since a press that asks for another screen, and since a tap that no menu took. */
  #sinceAsked = 0
  #sinceStrayTap = Infinity
  #wasFiring = false
  /** For each player, what has been down since before the choice. It counts once it is let go and pressed again. */
  #heldOver: Input[] | undefined

  get isWaiting(): boolean {
    return this.#waitLeft > 0
  }

  /** How much of the break has passed, from 0 to 1, while it is taps that keep the choice waiting. */
  get progress(): number | null {
    return this.isWaiting && this.#hasDroppedTap ? 1 - this.#waitLeft / BREAK_TICKS : null
  }

  /** Call it with the screen that a route opens. It need not wait if a press has just picked it, or opened it over another. */
  opened(screen: Screen, isOverLast: boolean): void {
    if (this.#sinceAsked < BREAK_TICKS && (this.#hasMenu || isOverLast)) this.#seen.add(screen)
  }

  /** Call it whenever the choice on the screen may have changed. */
  watch(screen: Screen): void {
    const choice = screen.choice === undefined ? screen : screen.choice
    this.#hasMenu = screen.menu !== undefined
    if (choice === this.#choice) return
    this.#choice = choice
    this.#waitLeft = choice && !this.#seen.has(choice) ? BREAK_TICKS : 0
    this.#sinceAsked = Infinity
    // A choice that takes answers has had its break.
    if (choice && !this.isWaiting) this.#sinceStrayTap = Infinity
    this.#hasDroppedTap = false
    this.#heldOver = undefined
  }

  /** Call it once a tick. Gives the frame without what was meant for the screen before. */
  filter(frame: Frame): Frame {
    const { isWaiting } = this
    // In a menu Escape is an answer. Elsewhere it pauses, which must always work.
    const isAnswer = (press: Press): boolean => isTap(press) || (this.#hasMenu && press.action === 'back')
    const presses = isWaiting ? frame.presses.filter((press) => !isAnswer(press)) : frame.presses
    const isTapped = this.#startsFiring(frame) || frame.presses.some(isTap)

    const isAsking = presses.some((press) => (this.#hasMenu && isTap(press)) || ASKING.includes(press.action))
    this.#sinceAsked = isAsking && this.#sinceStrayTap >= BREAK_TICKS ? 0 : this.#sinceAsked + 1
    this.#sinceStrayTap = isTapped && (isWaiting || !this.#hasMenu) ? 0 : this.#sinceStrayTap + 1
    if (!this.#choice) return frame

    if (isWaiting) {
      this.#hasDroppedTap ||= isTapped || presses.length < frame.presses.length
      this.#waitLeft = isTapped ? BREAK_TICKS : this.#waitLeft - 1
    }
    if (!this.isWaiting) this.#seen.add(this.#choice)
    const isAllStale = isWaiting || !this.#heldOver
    this.#heldOver ??= []
    const heldOver = this.#heldOver
    const inputFor = (player: number, players: number): Input => {
      const held = frame.inputFor(player, players)
      const stale = isAllStale ? held : stillHeld(heldOver[player] ?? IDLE, held)
      heldOver[player] = stale
      return steer(held.dx - stale.dx, held.dy - stale.dy, held.fire && !stale.fire)
    }
    return { presses, inputFor, device: frame.device, pads: frame.pads }
  }

  /** A thumb on the fire button in a room makes no press. */
  #startsFiring({ inputFor }: Frame): boolean {
    const wasFiring = this.#wasFiring
    this.#wasFiring = inputFor(0, 1).fire
    return this.#wasFiring && !wasFiring
  }
}
