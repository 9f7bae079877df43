import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Line, Sheet } from '../shell/sheet.js'
import { BACK, MenuScreen } from './menu-screen.js'

declare module '../shell/route.js' {
  interface Routes {
    confirm: { question: Question }
  }
}

export interface Question {
  heading: string
  /** What will happen. */
  lines: Line[]
  /** The label of the answer that changes nothing. */
  no: string
  yes: Omit<MenuItem, 'id'>
}

/** Asks before something that cannot be undone. "No" is selected, so a second press of the same key is safe. */
export class ConfirmScreen extends MenuScreen {
  readonly name = 'confirm'
  readonly #question: Question

  constructor(host: Host, question: Question) {
    super(host, question.heading, 'warden')
    this.#question = question
  }

  override sheet(): Sheet {
    return { ...super.sheet(), covers: 'question', canLeave: false }
  }

  protected items(): MenuItem[] {
    const { no, yes } = this.#question
    return [
      { ...BACK, label: no },
      { id: 'yes', route: { to: 'back' }, ...yes },
    ]
  }

  protected override lines(): Line[] {
    return this.#question.lines
  }
}
