import { TICK_MS } from '@retro/deadbolt'
import { Countdown } from '@retro/timer'
import type { Device, Frame, Press } from '../platform/controls/press.js'
import type { Files } from '../platform/files.js'
import type { SoundEvent } from '../platform/sound/notes.js'
import type { Settings } from '../platform/storage/settings.js'
import type { Stores } from '../platform/storage/stores.js'
import { Attract } from './attract.js'
import { MashGuard } from './mash-guard.js'
import { enterOwedRuns } from './outcome.js'
import type { AnyScene, Scene } from './scene.js'

/** What the screens need of the world outside. */
export interface Services extends Stores {
  files: Files
  wordListForm: { readonly isOpen: boolean; open(): void; handle(press: Press): void }
  newId(): string
  newSeed(): string
}

const NOTICE_MS = 7000

/** Owns the current screen. It knows neither pixi.js nor the DOM, so the whole game can be played in a test. */
export class App {
  readonly services: Services
  scene: AnyScene
  /** A message shown over the screen for a few seconds. */
  notice: string | null = null
  device: Device = 'keyboard'
  ticks = 0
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
    this.scene = new Attract(this)
    void enterOwedRuns(this)
  }

  get settings(): Settings {
    return this.services.settings.value
  }

  get summary(): string {
    return this.notice ?? this.scene.summary
  }

  /** Advances one tick, and returns what there is to hear. */
  tick(frame: Frame): SoundEvent[] {
    this.ticks++
    this.device = frame.device
    this.#noticeClock.update(TICK_MS)

    const { wordListForm } = this.services
    const presses = this.#mashGuard.filter(frame.presses, this.scene.screen)
    // A press that puts a message away does nothing else.
    if (this.notice && presses.length > 0) this.notice = null
    else if (wordListForm.isOpen) for (const press of presses) wordListForm.handle(press)
    else this.scene.tick({ ...frame, presses })
    return this.#sounds.splice(0)
  }

  /** Gives the presses to `handle`, until one of them leads to another screen. */
  dispatch({ presses }: Frame, handle: (press: Press) => void): void {
    const { scene } = this
    for (const press of presses) if (this.scene === scene) handle(press)
  }

  go(scene: AnyScene): void {
    this.scene = scene
    this.notice = null
  }

  interrupt(): void {
    const scene: Scene = this.scene
    scene.interrupt?.()
  }

  sound(...events: SoundEvent[]): void {
    this.#sounds.push(...events)
  }

  notify(message: string): void {
    this.notice = message
    this.#noticeClock.reset()
  }

  /** Runs something that can be refused, such as opening a file, and shows the reason if it is. */
  async attempt(work: () => void | Promise<void>): Promise<void> {
    try {
      await work()
    } catch (error) {
      this.notify((error as Error).message)
    }
  }
}
