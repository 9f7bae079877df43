import type { Frame } from '../platform/controls/press.js'
import type { App } from './app.js'
import type { CodePlay } from './code-play.js'
import { Menu } from './menu.js'
import type { Play } from './play.js'
import type { Scene } from './scene.js'
import { SettingsMenu } from './settings-menu.js'

export class Paused implements Scene {
  readonly kind = 'paused'
  readonly screen = 'paused'
  readonly behind: Play | CodePlay
  readonly menu: Menu
  readonly #app: App

  constructor(app: App, behind: Play | CodePlay) {
    this.#app = app
    this.behind = behind
    const quit = (): void => {
      app.go(behind)
      behind.quit()
    }
    this.menu = new Menu(app, () => [
      { id: 'resume', label: 'RESUME', activate: () => app.go(behind) },
      { id: 'settings', label: 'SETTINGS', activate: () => app.go(new SettingsMenu(app, this)) },
      { id: 'quit', label: 'END GAME', activate: quit },
    ])
  }

  get summary(): string {
    return `Paused. ${this.menu.summary}`
  }

  tick(frame: Frame): void {
    this.#app.dispatch(frame, (press) => {
      if (press.action === 'pause' || press.action === 'back') this.#app.go(this.behind)
      else this.menu.handle(press)
    })
  }
}
