import type { Question } from '../menus/confirm-screen.js'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Line, Sheet } from '../shell/sheet.js'
import type { Online } from './online.js'
import { troubleLines } from './status.js'

/** Where a player changes their mind about the online board. */
export class OnlineSettingsScreen extends MenuScreen {
  readonly name = 'online'
  readonly #online: Online
  #hasAskedToRemove = false

  constructor(host: Host, online: Online) {
    super(host, 'Online', 'cup')
    this.#online = online
  }

  override sheet(): Sheet {
    return { ...super.sheet(), notes: [{ text: `ID ${this.#online.player}` }] }
  }

  protected override lines(): Line[] {
    return [{ text: this.#standing }, ...troubleLines(this.#online)]
  }

  protected items(): MenuItem[] {
    const { membership, latest } = this.#online
    const { agreed, name, errand } = membership
    if (errand?.kind === 'remove') return [BACK]
    const send: MenuItem = { id: 'send', label: 'SEND MY RUNS', icon: 'cup' }
    const choices: MenuItem[] = agreed
      ? [
          { ...send, value: 'ON', activate: () => membership.stop() },
          { id: 'name', label: 'NAME', icon: 'pencil', value: name, route: { to: 'online-name' } },
        ]
      : [{ ...send, value: 'OFF', route: { to: 'join' } }]
    if (latest && this.#online.reportOf(latest)?.status === 'refused')
      choices.push({
        id: 'run',
        label: 'SEE THAT RUN',
        icon: 'warden',
        route: { to: 'result', recording: latest },
      })
    if (name)
      choices.push({
        id: 'erase',
        label: 'REMOVE MY SCORES',
        icon: 'bin',
        route: { to: 'confirm', question: this.#question() },
      })
    return [...choices, BACK]
  }

  get #standing(): string {
    const { agreed, name, errand } = this.#online.membership
    if (agreed) return 'Your one-player Heist runs go on the board, with their replays.'
    if (name && errand?.kind !== 'remove')
      return 'New runs stay in this browser. Any that were sent stay on the board.'
    if (!errand && this.#hasAskedToRemove) return 'Your name, scores and replays are off the board.'
    return 'Your runs stay in this browser.'
  }

  #question(): Question {
    const erase = (): void => {
      this.#hasAskedToRemove = true
      void this.#online.membership.remove()
    }
    return {
      heading: 'Leave the online board?',
      lines: [{ text: 'Your name, scores and replays are deleted from it. Those in this browser stay.' }],
      no: 'NO, KEEP THEM',
      yes: { label: 'YES, REMOVE THEM', activate: erase },
    }
  }
}
