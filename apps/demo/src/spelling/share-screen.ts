import { backupText } from '../backup/backup.js'
import type { MenuItem } from '../menus/menu.js'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import { onDemand } from '../shell/on-demand.js'
import type { Host } from '../shell/screen.js'
import type { Line, Sheet } from '../shell/sheet.js'
import { listLink } from './list-link.js'
import type { QrCode } from './qr-code.js'
import type { NewList } from './word-list.js'

/** Gives a list to a class: its name and words, and none of its scores. */
export class ShareScreen extends MenuScreen {
  readonly name = 'share'
  readonly #list: NewList
  readonly #link: string
  #code: QrCode | undefined
  #status = ''
  #mustCopyByHand = false

  constructor(host: Host, { name, words }: NewList) {
    super(host, 'Share')
    this.#list = { name, words }
    this.#link = listLink(host.services.address, this.#list)
    void this.#drawCode()
  }

  override sheet(): Sheet {
    return {
      ...super.sheet(),
      heading: { text: this.#list.name },
      qrCode: this.#code,
      copyable: this.#mustCopyByHand ? this.#link : undefined,
    }
  }

  protected override lines(): Line[] {
    return [{ text: this.#status }]
  }

  protected items(): MenuItem[] {
    const save = (): void =>
      this.host.services.files.save(`${this.#list.name}.deadbolt.json`, backupText({ lists: [this.#list] }))
    return [
      { id: 'copy', label: 'COPY THE LINK', activate: () => this.#copy() },
      { id: 'file', label: 'SAVE AS A FILE', activate: save },
      BACK,
    ]
  }

  async #drawCode(): Promise<void> {
    try {
      this.#code = (await onDemand(import('./qr-code.js'))).qrCode(this.#link)
      this.#status = this.#code ? 'Scan it to get the list.' : 'This list is too long for a QR code.'
    } catch (error) {
      this.#status = (error as Error).message
    }
  }

  async #copy(): Promise<void> {
    this.#mustCopyByHand = !(await this.host.services.files.copy(this.#link))
    this.#status = this.#mustCopyByHand ? 'Copy the link from this box.' : 'The link is copied.'
  }
}
