import { checkReplaySize, parseRecording, ReplayError, TICK_MS } from '@retro/deadbolt'
import { Countdown } from '@retro/timer'
import type { Device, Frame } from '../../platform/controls/press.js'
import type { SoundEvent } from '../../platform/sound/notes.js'
import type { Settings } from '../../platform/storage/settings.js'
import { enterOwedRuns } from '../parts/outcome.js'
import { follow, type Route } from '../router.js'
import { MashGuard } from './mash-guard.js'
import type { Host, Screen, Services } from './screen.js'

const NOTICE_MS = 7000

/** Runs the screens. It knows neither pixi.js nor the DOM, so the whole game can be played in a test. */
export class App implements Host {
  readonly services: Services
  /** A message shown over the screen for a few seconds. */
  notice: string | null = null
  device: Device = 'keyboard'
  ticks = 0
  #open: readonly Screen[] = []
  #sounds: SoundEvent[] = []
  readonly #mashGuard = new MashGuard()
  readonly #noticeClock = new Countdown({
    duration: NOTICE_MS,
    onExpire: () => {
      this.notice = null
    },
  })

  constructor(services: Services) {
    this.services = services
    this.#go({ to: 'title' })
    void enterOwedRuns(services)
  }

  get screen(): Screen {
    return this.#open[this.#open.length - 1]
  }

  get settings(): Settings {
    return this.services.settings.value
  }

  get summary(): string {
    return this.notice ?? this.screen.summary
  }

  /** Advances one tick, and returns what there is to hear. */
  tick(frame: Frame): SoundEvent[] {
    this.ticks++
    const { device, pads, inputFor } = frame
    this.device = device
    this.#noticeClock.update(TICK_MS)

    const { wordListForm } = this.services
    const presses = this.#mashGuard.filter(frame.presses, this.screen.name)
    // A press that puts a message away does nothing else.
    if (this.notice && presses.length > 0) this.notice = null
    else if (wordListForm.isOpen) for (const press of presses) wordListForm.handle(press)
    else this.#go(this.screen.tick({ presses, device, pads, inputFor }))
    return this.#sounds.splice(0)
  }

  interrupt(): void {
    this.#go(this.screen.interrupt?.())
  }

  sound(...events: SoundEvent[]): void {
    this.#sounds.push(...events)
  }

  notify(message: string): void {
    this.notice = message
    this.#noticeClock.reset()
  }

  async watchFile(file: Blob): Promise<void> {
    this.interrupt()
    try {
      checkReplaySize(file.size)
      this.#go({ to: 'replay', recording: parseRecording(await file.text()) })
    } catch (error) {
      this.notify((error as Error).message)
    }
  }

  #go(route: Route | undefined): void {
    if (!route) return
    try {
      this.#open = follow(route, this.#open, this)
      this.notice = null
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error
      this.notify(error.message)
    }
  }
}
