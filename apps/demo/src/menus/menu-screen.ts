import type { IconName } from '../art/icons.js'
import type { Frame, Press } from '../input/press.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Route } from '../shell/route.js'
import { handlePresses, type Screen, type ScreenName } from '../shell/screen.js'
import type { Line, Sheet } from '../shell/sheet.js'
import { Menu } from './menu.js'

export const BACK: MenuItem = { id: 'back', label: 'BACK', icon: 'back', route: { to: 'back' } }

/** A screen that is a heading, some lines and a menu of any length. Escape goes back. */
export abstract class MenuScreen implements Screen {
  abstract readonly name: ScreenName
  readonly menu: Menu
  protected readonly host: Host
  readonly #heading: string
  readonly #emblem: IconName | undefined

  constructor(host: Host, heading: string, emblem?: IconName) {
    this.host = host
    this.#heading = heading
    this.#emblem = emblem
    this.menu = new Menu(host, () => this.items())
  }

  get summary(): string {
    return [
      `${this.#heading}${this.#heading.endsWith('?') ? '' : '.'}`,
      ...this.lines().map(({ text }) => text),
      this.menu.summary,
    ].join(' ')
  }

  tick(frame: Frame): Route | undefined {
    return handlePresses(frame, (press) => this.handle(press))
  }

  sheet(): Sheet {
    return {
      covers: 'page',
      canLeave: true,
      emblem: this.#emblem,
      heading: { text: this.#heading.toUpperCase() },
      lines: this.lines(),
      menu: this.menu,
    }
  }

  protected abstract items(): MenuItem[]

  protected lines(): Line[] {
    return []
  }

  protected handle(press: Press): Route | undefined {
    return press.action === 'back' ? { to: 'back' } : this.menu.handle(press)
  }
}
