import { CONTROLS, type Control, DEFAULT_KEYS, keyName, rebind, refusal } from '../input/key-map.js'
import type { Press } from '../input/press.js'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Route } from '../shell/route.js'
import type { Line } from '../shell/sheet.js'

interface Binding {
  player: number
  control: Control
}

export class KeysScreen extends MenuScreen {
  readonly name = 'settings'
  /** The control that the next key will be given to. */
  #waitingFor: Binding | null = null
  #refusal: string | undefined

  constructor(host: Host) {
    super(host, 'Keys')
  }

  protected items(): MenuItem[] {
    return [
      ...DEFAULT_KEYS.flatMap((_, player) => CONTROLS.map((control) => this.#itemFor({ player, control }))),
      { id: 'reset', label: 'RESET KEYS', activate: () => this.host.changeSettings({ keys: DEFAULT_KEYS }) },
      BACK,
    ]
  }

  protected override lines(): Line[] {
    if (this.#refusal) return [{ text: this.#refusal, tone: 'red' }]
    return [{ text: this.#waitingFor ? 'Press a key, or Esc.' : 'Pick a control to change.', tone: 'dim' }]
  }

  protected override handle(press: Press): Route | undefined {
    if (!this.#waitingFor) return super.handle(press)
    this.#bind(this.#waitingFor, press)
    return undefined
  }

  #itemFor(binding: Binding): MenuItem {
    const { player, control } = binding
    const isWaiting = this.#waitingFor?.player === player && this.#waitingFor.control === control
    return {
      id: `${player} ${control}`,
      label: `P${player + 1} ${control.toUpperCase()}`,
      value: isWaiting ? 'PRESS A KEY' : keyName(this.host.settings.keys[player][control]),
      activate: () => {
        this.#waitingFor = binding
      },
    }
  }

  /** Escape, or anything that is not a key, leaves it as it was. After a key that is refused, it goes on waiting. */
  #bind({ player, control }: Binding, { code }: Press): void {
    const { keys } = this.host.settings
    const isKey = code !== undefined && code !== 'Escape'
    this.#refusal = isKey ? refusal(keys, player, control, code) : undefined
    if (this.#refusal) return
    this.#waitingFor = null
    if (isKey)
      void this.host.changeSettings((latest) => ({
        keys: rebind(latest.keys, player, control, code),
      }))
  }
}
