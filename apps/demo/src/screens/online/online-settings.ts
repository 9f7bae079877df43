import type { Online } from '../../platform/online/online.js'
import type { Line, Sheet } from '../../view/sheet/sheet.js'
import type { Question } from '../confirm.js'
import type { MenuItem } from '../parts/menu.js'
import { BACK, MenuScreen } from '../parts/menu-screen.js'
import type { Host } from '../shell/screen.js'
import { troubleLines } from './status.js'

/** Where a player changes their mind about the online board. */
export class OnlineSettingsScreen extends MenuScreen {
  readonly name = 'online'
  readonly #online: Online

  constructor(host: Host, online: Online) {
    super(host, 'Online')
    this.#online = online
  }

  override sheet(): Sheet {
    return { ...super.sheet(), notes: [{ text: `ID ${this.#online.player}` }] }
  }

  protected override lines(): Line[] {
    const text = this.#online.consent.agreed
      ? 'Your one-player Heist runs go on the board, with their replays.'
      : 'Your runs stay in this browser.'
    return [{ text }, ...troubleLines(this.host.services)]
  }

  protected items(): MenuItem[] {
    const { agreed, name } = this.#online.consent
    const send = { id: 'send', label: 'SEND MY RUNS' }
    const choices: MenuItem[] = agreed
      ? [
          { ...send, value: 'ON', activate: () => this.#online.decline() },
          { id: 'name', label: 'NAME', value: name, route: { to: 'online-name' } },
        ]
      : [{ ...send, value: 'OFF', route: { to: 'join' } }]
    if (name)
      choices.push({
        id: 'erase',
        label: 'REMOVE MY SCORES',
        route: { to: 'confirm', question: this.#question() },
      })
    return [...choices, BACK]
  }

  #question(): Question {
    const erase = async (): Promise<void> =>
      this.host.notify(
        await this.#online.erase().then(
          () => 'Your name, scores and replays are off the board.',
          () => 'The server is away, so your scores may still be on the board. Try later.',
        ),
      )
    return {
      heading: 'Leave the online board?',
      lines: [{ text: 'Your name, scores and replays are deleted from it. Those in this browser stay.' }],
      no: 'NO, KEEP THEM',
      yes: { label: 'YES, REMOVE THEM', activate: erase },
    }
  }
}
