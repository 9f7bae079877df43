import { ReplayError } from '@retro/replay'
import type { Frame, Press } from '../input/press.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Route } from '../shell/route.js'
import type { Sheet } from '../shell/sheet.js'
import { BACK, MenuScreen } from './menu-screen.js'

/** It yields the share that is done, and returns where to go. */
export type Work = Generator<number, Route>

/** How much of a recording to play between two looks at the clock. */
export const TICKS_PER_PIECE = 200
/** Work that takes less than the first slice never shows this screen. */
const FIRST_SLICE_MS = 60
const SLICE_MS = 10

/** Plays through a long recording a slice at a time, so that the page stays alive. */
export class LoadingScreen extends MenuScreen {
  readonly name = 'loading'
  readonly #work: Work
  #progress = 0

  constructor(host: Host, work: Work) {
    super(host, 'Loading')
    this.#work = work
  }

  /** Returns where to go, if the work is already done. */
  begin(): Route | undefined {
    return this.#workFor(FIRST_SLICE_MS)
  }

  override tick(frame: Frame): Route | undefined {
    try {
      return super.tick(frame) ?? this.#workFor(SLICE_MS)
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error
      this.host.go({ to: 'back' })
      this.host.notify(error.message)
      return undefined
    }
  }

  override sheet(): Sheet {
    const lines = [{ text: `${Math.floor(this.#progress * 100)}%`, big: true }]
    return { ...super.sheet(), covers: 'question', canLeave: false, lines }
  }

  protected items(): MenuItem[] {
    return [{ ...BACK, label: 'CANCEL' }]
  }

  /** Only Escape or a tap cancels, as the key that led here may be pressed twice. */
  protected override handle(press: Press): Route | undefined {
    return press.action === 'back' || press.item ? { to: 'back' } : undefined
  }

  #workFor(ms: number): Route | undefined {
    const end = performance.now() + ms
    do {
      const piece = this.#work.next()
      if (piece.done) return piece.value
      this.#progress = piece.value
    } while (performance.now() < end)
    return undefined
  }
}
