import { CONTROLS, type Control, isReserved, type KeyMap } from './key-map.js'
import type { Action, Press, Source, Stick } from './press.js'

/** These work the menus whatever the players have chosen. */
const MENU_KEYS: Record<string, Action> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Space: 'fire',
  Enter: 'start',
  NumpadEnter: 'start',
  Escape: 'back',
  KeyP: 'pause',
}

export class Keyboard implements Source {
  readonly #keys: () => KeyMap
  /** In the order pressed. */
  readonly #held = new Set<string>()
  /** Pressed since the last tick, so that a tap between two ticks still counts. */
  readonly #tapped = new Set<string>()
  /** Held since a press on this screen, so that their repeats count. */
  readonly #repeating = new Set<string>()
  #down: string[] = []
  #presses: Press[] = []

  constructor(keys: () => KeyMap) {
    this.#keys = keys
    addEventListener('keydown', (event) => this.#onKeyDown(event))
    addEventListener('keyup', ({ code, key }) => {
      this.#held.delete(code)
      if (key === 'Meta') this.#held.clear()
    })
    addEventListener('blur', () => this.#held.clear())
  }

  poll(): Press[] {
    this.#down = [...this.#held, ...this.#tapped]
    this.#tapped.clear()
    return this.#presses.splice(0)
  }

  stickFor(player: number, players: number): Stick {
    const own = players === 1 ? this.#keys() : [this.#keys()[player]]
    const stick = { dx: 0, dy: 0, fire: false }
    // Of two opposite keys, the later one wins.
    for (const code of this.#down) {
      const control = controlOf(own, code)
      if (control === 'left' || control === 'right') stick.dx = control === 'left' ? -1 : 1
      else if (control === 'up' || control === 'down') stick.dy = control === 'up' ? -1 : 1
      else if (control === 'fire' || (players === 1 && code === 'Space')) stick.fire = true
    }
    return stick
  }

  endPresses(): void {
    this.#repeating.clear()
  }

  #onKeyDown(event: KeyboardEvent): void {
    // macOS reports no key as released while Cmd is down. One that is still held comes back as it repeats.
    if (event.metaKey) this.#held.clear()
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph')
    const followsLink = event.key === 'Enter' && event.target instanceof HTMLAnchorElement
    if (isShortcut || followsLink || document.querySelector('dialog[open]')) return

    const { code, key, repeat } = event
    const action = MENU_KEYS[code] ?? controlOf(this.#keys(), code)
    if (action || !isReserved(code)) event.preventDefault()
    this.#held.add(code)
    if (!repeat) {
      this.#tapped.add(code)
      if (code.startsWith('Arrow') || code === 'Backspace') this.#repeating.add(code)
      this.#presses.push({ action, code, char: key.length === 1 ? key : undefined })
    } else if (this.#repeating.has(code)) {
      this.#presses.push({ action: MENU_KEYS[code], code })
    }
  }
}

function controlOf(keys: KeyMap, code: string): Control | undefined {
  return CONTROLS.find((control) => keys.some((own) => own[control] === code))
}
