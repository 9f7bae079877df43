import {
  CONTROLS,
  type Control,
  DEFAULT_KEYS,
  isReserved,
  keyName,
  rebind,
} from '../platform/controls/key-map.js'
import type { Frame, Press } from '../platform/controls/press.js'
import type { App } from './app.js'
import { Menu, type MenuItem } from './menu.js'
import type { AnyScene, Scene } from './scene.js'

interface Binding {
  player: number
  control: Control
}

export class KeySettings implements Scene {
  readonly kind = 'keys'
  readonly screen = 'settings'
  readonly menu: Menu
  /** The control that the next key will be given to. */
  waitingFor: Binding | null = null
  readonly #app: App
  readonly #back: AnyScene

  constructor(app: App, back: AnyScene) {
    this.#app = app
    this.#back = back
    const { settings } = app.services
    this.menu = new Menu(app, () => [
      ...DEFAULT_KEYS.flatMap((_, player) => CONTROLS.map((control) => this.#itemFor({ player, control }))),
      { id: 'reset', label: 'RESET KEYS', activate: () => settings.change({ keys: DEFAULT_KEYS }) },
      { id: 'back', label: 'BACK', activate: () => app.go(back) },
    ])
  }

  get summary(): string {
    return this.waitingFor ? `Press a key for ${this.menu.selected.label}.` : `Keys. ${this.menu.summary}`
  }

  tick(frame: Frame): void {
    this.#app.dispatch(frame, (press) => {
      if (this.waitingFor) this.#bind(this.waitingFor, press)
      else if (press.action === 'back') this.#app.go(this.#back)
      else this.menu.handle(press)
    })
  }

  #itemFor(binding: Binding): MenuItem {
    const { player, control } = binding
    const isWaiting = this.waitingFor?.player === player && this.waitingFor.control === control
    return {
      id: `${player} ${control}`,
      label: `P${player + 1} ${control.toUpperCase()}`,
      value: isWaiting ? 'PRESS A KEY' : keyName(this.#app.settings.keys[player][control]),
      activate: () => {
        this.waitingFor = binding
      },
    }
  }

  /** Escape, or anything that is not a key, leaves it as it was. */
  #bind({ player, control }: Binding, { code }: Press): void {
    this.waitingFor = null
    if (code === undefined || code === 'Escape') return
    if (isReserved(code) || (code === 'Space' && control !== 'fire'))
      this.#app.notify('The game needs that key. Choose another.')
    else
      void this.#app.services.settings.change({
        keys: rebind(this.#app.settings.keys, player, control, code),
      })
  }
}
