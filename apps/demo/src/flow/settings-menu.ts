import type { Frame } from '../platform/controls/press.js'
import { MAX_VOLUME } from '../platform/storage/settings.js'
import type { App } from './app.js'
import { KeySettings } from './key-settings.js'
import { Menu, type MenuItem } from './menu.js'
import type { AnyScene, Scene } from './scene.js'
import { exportScores, importScores } from './score-files.js'

export class SettingsMenu implements Scene {
  readonly kind = 'settings'
  readonly screen = 'settings'
  readonly menu: Menu
  readonly #app: App
  readonly #back: AnyScene

  constructor(app: App, back: AnyScene) {
    this.#app = app
    this.#back = back
    this.menu = new Menu(app, () => this.#items())
  }

  get summary(): string {
    return `Settings. ${this.menu.summary}`
  }

  tick(frame: Frame): void {
    this.#app.dispatch(frame, (press) => {
      if (press.action === 'back') this.#app.go(this.#back)
      else this.menu.handle(press)
    })
  }

  #items(): MenuItem[] {
    const app = this.#app
    const { settings, shelf, files, wordListForm } = app.services
    const { volume } = settings.value
    const { inUse, words } = shelf.own
    return [
      {
        id: 'volume',
        label: 'VOLUME',
        value: volume === 0 ? 'OFF' : `${volume}`,
        activate: () => settings.change({ volume: (volume + 1) % (MAX_VOLUME + 1) }),
        adjust: (step) => settings.change({ volume: Math.max(0, Math.min(MAX_VOLUME, volume + step)) }),
      },
      this.#switch('reducedMotion', 'MOTION'),
      this.#switch('reducedFlashing', 'FLASHING'),
      { id: 'keys', label: 'KEYS', activate: () => app.go(new KeySettings(app, this)) },
      {
        id: 'words',
        label: 'SPELLING LIST',
        value: inUse ? `${words.length} WORDS` : 'BUILT IN',
        activate: () => wordListForm.open(),
      },
      { id: 'export', label: 'EXPORT SCORES', activate: () => exportScores(app) },
      {
        id: 'import',
        label: 'IMPORT SCORES',
        activate: () => files.choose((file) => importScores(app, file)),
      },
      { id: 'back', label: 'BACK', activate: () => app.go(this.#back) },
    ]
  }

  #switch(id: 'reducedMotion' | 'reducedFlashing', label: string): MenuItem {
    const { settings } = this.#app.services
    const flip = (): unknown => settings.change({ [id]: !settings.value[id] })
    return { id, label, value: settings.value[id] ? 'REDUCED' : 'FULL', activate: flip, adjust: flip }
  }
}
