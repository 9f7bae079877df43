import type { Recording } from '@retro/rules'
import type { Press } from '../input/press.js'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Route } from '../shell/route.js'
import type { Line, Sheet } from '../shell/sheet.js'
import type { Online } from './online.js'

/** Asks whether the player will go on the online board. "No" is selected, so a stray press sends nothing. */
export class JoinScreen extends MenuScreen {
  readonly name = 'join'
  readonly #online: Online
  readonly #recording: Recording | undefined

  constructor(host: Host, online: Online, recording?: Recording) {
    super(host, 'Go on the online board?', 'cup')
    this.#online = online
    this.#recording = recording
  }

  override sheet(): Sheet {
    return { ...super.sheet(), covers: 'question', canLeave: false }
  }

  protected override lines(): Line[] {
    const runs = this.#recording
      ? `this run of ${this.#recording.scores[0]} and your later Heist runs`
      : 'your Heist runs from here on'
    return [
      { text: `Anyone will be able to see a name that you choose, and watch ${runs}.` },
      { text: 'You can change your mind in Settings.', tone: 'dim' },
    ]
  }

  protected items(): MenuItem[] {
    return [
      { ...BACK, label: 'NO, STAY OFFLINE' },
      {
        id: 'yes',
        label: 'YES, CHOOSE A NAME',
        route: { to: 'online-name', joins: true, recording: this.#recording },
      },
    ]
  }

  protected override handle(press: Press): Route | undefined {
    const route = super.handle(press)
    if (route?.to === 'back') void this.#online.membership.stop()
    return route
  }
}
