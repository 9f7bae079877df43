import type { Press } from '../../platform/controls/press.js'
import type { ScreenName } from '../router.js'

/** Where a stray press would spoil a name or skip the result. */
const GUARDED: readonly ScreenName[] = ['name', 'scores']
const QUIET_TICKS = 24

function isTrigger({ action, isTap }: Press): boolean {
  return action === 'fire' || isTap === true
}

/** Drops fire presses and taps that run on, without a break, from one screen into the next. */
export class MashGuard {
  #screen: ScreenName | undefined
  #quietFor = QUIET_TICKS
  #isGuarding = false

  /** Call it once a tick. */
  filter(presses: readonly Press[], screen: ScreenName): readonly Press[] {
    if (screen !== this.#screen) this.#isGuarding = GUARDED.includes(screen)
    if (this.#quietFor >= QUIET_TICKS) this.#isGuarding = false
    this.#screen = screen
    this.#quietFor = presses.some(isTrigger) ? 0 : this.#quietFor + 1
    return this.#isGuarding ? presses.filter((press) => !isTrigger(press)) : presses
  }
}
