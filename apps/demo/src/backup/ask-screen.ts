import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Line } from '../shell/sheet.js'

declare module '../shell/route.js' {
  interface Routes {
    ask: { doubt: Doubt }
  }
}

export interface Doubt {
  heading: string
  lines: Line[]
  /** The likeliest first. */
  answers: Omit<MenuItem, 'route'>[]
}

/** Asks what a file means, where it could mean several things. Any answer closes it. */
export class AskScreen extends MenuScreen {
  readonly name = 'ask'
  readonly #doubt: Doubt

  constructor(host: Host, doubt: Doubt) {
    super(host, doubt.heading)
    this.#doubt = doubt
  }

  protected override lines(): Line[] {
    return this.#doubt.lines
  }

  protected items(): MenuItem[] {
    return [...this.#doubt.answers, { ...BACK, label: 'CANCEL' }].map((item) => ({
      ...item,
      route: BACK.route,
    }))
  }
}
