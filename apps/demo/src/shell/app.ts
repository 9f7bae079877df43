import { ReplayError } from '@retro/replay'
import { TICK_MS } from '@retro/rules'
import { Countdown } from '@retro/timer'
import type { Music } from '../audio/music/band.js'
import type { SoundEvent } from '../audio/notes.js'
import type { Device, Frame, Press } from '../input/press.js'
import type { CachedRecord, Change } from '../storage/cached-record.js'
import type { Settings } from '../storage/settings.js'
import type { Host } from './host.js'
import type { Route } from './route.js'
import { follow, type Router } from './router.js'
import type { Screen } from './screen.js'
import { TapGuard } from './tap-guard.js'

const NOTICE_MS = 7000

/** A form in the page, which takes a pad's presses and the messages while it is open. */
export interface Dialog {
  readonly isOpen: boolean
  handle(press: Press): void
  say(message: string): void
}

export interface AppOptions {
  settings: CachedRecord<Settings>
  dialog: Dialog
  itemBeside: Host['itemBeside']
}

/** Runs screens. It knows none of them, nor pixi.js, nor the DOM, so the whole game can be played in a test. */
export abstract class App implements Host {
  readonly itemBeside: Host['itemBeside']
  readonly guard = new TapGuard()
  /** A message shown over the screen for a few seconds. */
  notice: string | null = null
  device: Device = 'keyboard'
  ticks = 0
  protected abstract readonly router: Router
  readonly #settings: CachedRecord<Settings>
  readonly #dialog: Dialog
  #open: readonly Screen[] = []
  #sounds: SoundEvent[] = []

  readonly #noticeClock = new Countdown({
    duration: NOTICE_MS,
    onExpire: () => {
      this.notice = null
    },
  })

  constructor({ settings, dialog, itemBeside }: AppOptions) {
    this.#settings = settings
    this.#dialog = dialog
    this.itemBeside = itemBeside
  }

  get screen(): Screen {
    return this.#open[this.#open.length - 1]
  }

  get settings(): Settings {
    return this.#settings.value
  }

  get summary(): string {
    const waiting = this.guard.progress === null ? '' : 'Let go for a moment. '
    return this.notice ?? waiting + this.screen.summary
  }

  get music(): Music | null {
    const chosen = this.#open.map(({ music }) => music).filter((music) => music !== undefined)
    return chosen.length > 0 ? chosen[chosen.length - 1] : { song: 'title' }
  }

  /** Advances one tick, and returns what there is to hear. */
  tick(unguarded: Frame): SoundEvent[] {
    this.ticks++
    this.device = unguarded.device
    this.#noticeClock.update(TICK_MS)

    const frame = this.guard.filter(unguarded)
    const { presses } = frame
    // A press that puts a message away does nothing else.
    if (this.notice && presses.length > 0) this.notice = null
    else if (this.#dialog.isOpen) for (const press of presses) this.#dialog.handle(press)
    else this.go(this.screen.tick(frame))
    this.guard.watch(this.screen)
    return this.#sounds.splice(0)
  }

  interrupt(): void {
    this.go(this.screen.interrupt?.())
  }

  sound(...events: SoundEvent[]): void {
    this.#sounds.push(...events)
  }

  notify(message: string): void {
    if (this.#dialog.isOpen) this.#dialog.say(message)
    else this.notice = message
    this.#noticeClock.reset()
  }

  changeSettings(change: Change<Settings>): Promise<boolean> {
    return this.#settings.change(change)
  }

  go(route: Route | undefined, from = this.screen): void {
    if (!route || from !== this.screen) return
    try {
      const before = this.#open
      this.#open = follow(this.router, route, before)
      if (!before.includes(this.screen)) this.guard.opened(this.screen, this.#open.at(-2) === before.at(-1))
      this.guard.watch(this.screen)
      this.notice = null
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error
      this.notify(error.message)
    }
    this.afterRoute(this.#open)
  }

  /** Called with the open screens each time a route has been followed. */
  protected abstract afterRoute(open: readonly Screen[]): void
}
