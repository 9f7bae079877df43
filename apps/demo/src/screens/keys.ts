import {
  CONTROLS,
  type Control,
  DEFAULT_KEYS,
  isReserved,
  keyName,
  rebind,
} from '../platform/controls/key-map.js'
import type { Frame, Press } from '../platform/controls/press.js'
import type { DrawContext } from '../view/draw-context.js'
import { drawMenuPage } from '../view/widgets/menu.js'
import { Menu, type MenuItem } from './parts/menu.js'
import type { Route } from './router.js'
import { type Host, handlePresses, type Screen } from './shell/screen.js'

interface Binding {
  player: number
  control: Control
}

export class KeysScreen implements Screen {
  readonly name = 'settings'
  readonly menu: Menu
  /** The control that the next key will be given to. */
  waitingFor: Binding | null = null
  readonly #host: Host

  constructor(host: Host) {
    this.#host = host
    const { settings } = host.services
    this.menu = new Menu(host, () => [
      ...DEFAULT_KEYS.flatMap((_, player) => CONTROLS.map((control) => this.#itemFor({ player, control }))),
      { id: 'reset', label: 'RESET KEYS', activate: () => settings.change({ keys: DEFAULT_KEYS }) },
      { id: 'back', label: 'BACK', route: { to: 'back' } },
    ])
  }

  get summary(): string {
    return this.waitingFor ? `Press a key for ${this.menu.selected.label}.` : `Keys. ${this.menu.summary}`
  }

  tick(frame: Frame): Route | undefined {
    return handlePresses(frame, (press) => {
      if (!this.waitingFor) return press.action === 'back' ? { to: 'back' } : this.menu.handle(press)
      this.#bind(this.waitingFor, press)
      return undefined
    })
  }

  draw(context: DrawContext): void {
    drawMenuPage(context.paint, 'KEYS', this.menu)
  }

  #itemFor(binding: Binding): MenuItem {
    const { player, control } = binding
    const isWaiting = this.waitingFor?.player === player && this.waitingFor.control === control
    return {
      id: `${player} ${control}`,
      label: `P${player + 1} ${control.toUpperCase()}`,
      value: isWaiting ? 'PRESS A KEY' : keyName(this.#host.settings.keys[player][control]),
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
      this.#host.notify('The game needs that key. Choose another.')
    else
      void this.#host.services.settings.change({
        keys: rebind(this.#host.settings.keys, player, control, code),
      })
  }
}
