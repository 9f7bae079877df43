import { ReplayError, TICK_MS } from '@retro/rules'
import { Countdown } from '@retro/timer'
import type { Music } from '../audio/music/band.js'
import type { SoundEvent } from '../audio/notes.js'
import { openTransfer } from '../backup/opener.js'
import type { Device, Frame } from '../input/press.js'
import { enterOwedRuns } from '../play/outcome.js'
import { PlayScreen } from '../play/play-screen.js'
import { follow, type Route, type ScreenName } from '../routes.js'
import type { ScoreTable } from '../scores/score-table.js'
import { chosenTable, hasSomethingToLose, isAllSaved } from '../services.js'
import type { Settings } from '../storage/settings.js'
import type { Host, Screen, Services } from './screen.js'
import { TapGuard } from './tap-guard.js'

const NOTICE_MS = 7000
const IN_PLAY: readonly ScreenName[] = ['play', 'lock', 'tally', 'upgrade', 'code']

/** Runs the screens. It knows neither pixi.js nor the DOM, so the whole game can be played in a test. */
export class App implements Host {
  readonly services: Services
  readonly guard = new TapGuard()
  /** A message shown over the screen for a few seconds. */
  notice: string | null = null
  device: Device = 'keyboard'
  ticks = 0
  #open: readonly Screen[] = []
  #sounds: SoundEvent[] = []
  #filesOpening = 0
  readonly #noticeClock = new Countdown({
    duration: NOTICE_MS,
    onExpire: () => {
      this.notice = null
    },
  })

  constructor(services: Services) {
    this.services = services
    this.go({ to: 'title' })
    void enterOwedRuns(services)
  }

  get screen(): Screen {
    return this.#open[this.#open.length - 1]
  }

  get settings(): Settings {
    return this.services.settings.value
  }

  get summary(): string {
    const waiting = this.guard.progress === null ? '' : 'Let go for a moment. '
    return this.notice ?? waiting + this.screen.summary
  }

  /** The table whose best score the picture shows. */
  get table(): ScoreTable {
    const { mode } = this.screen
    return mode ? this.services.modeTables[mode.name] : chosenTable(this.services)
  }

  get music(): Music | null {
    const chosen = this.#open.map(({ music }) => music).filter((music) => music !== undefined)
    return chosen.length > 0 ? chosen[chosen.length - 1] : { song: 'title' }
  }

  /** Whether a reload would cost the player nothing. */
  get canRestart(): boolean {
    const isBusy = this.services.listForm.isOpen || this.#filesOpening > 0 || this.notice !== null
    return ['title', 'demo'].includes(this.screen.name) && !isBusy && isAllSaved(this.services)
  }

  /** Advances one tick, and returns what there is to hear. */
  tick(unguarded: Frame): SoundEvent[] {
    this.ticks++
    this.device = unguarded.device
    this.#noticeClock.update(TICK_MS)

    const { listForm } = this.services
    const frame = this.guard.filter(unguarded)
    const { presses } = frame
    // A press that puts a message away does nothing else.
    if (this.notice && presses.length > 0) this.notice = null
    else if (listForm.isOpen) for (const press of presses) listForm.handle(press)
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
    const { listForm } = this.services
    if (listForm.isOpen) listForm.say(message)
    else this.notice = message
    this.#noticeClock.reset()
  }

  async open(source: File | string): Promise<void> {
    this.interrupt()
    this.#filesOpening++
    await openTransfer(this, source)
    this.#filesOpening--
  }

  go(route: Route | undefined, from = this.screen): void {
    if (!route || from !== this.screen) return
    try {
      const before = this.#open
      this.#open = follow(route, before, this)
      if (!before.includes(this.screen)) this.guard.opened(this.screen, this.#open.at(-2) === before.at(-1))
      this.guard.watch(this.screen)
      this.notice = null
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error
      this.notify(error.message)
    }
    const { savedRuns, persistence } = this.services
    if (!this.#open.some((screen) => screen instanceof PlayScreen || screen.name === 'loading'))
      void savedRuns.disown()
    // Never in play, as a browser may put the question to the player.
    if (!IN_PLAY.includes(this.screen.name) && hasSomethingToLose(this.services)) void persistence.ask()
  }
}
