import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import { onDemand } from '../shell/on-demand.js'
import type { Line, QrCode, Sheet } from '../shell/sheet.js'
import type { Files } from '../storage/files.js'
import { listLink } from './list-link.js'
import type { NewList, WordList } from './word-list.js'

declare module '../shell/route.js' {
  interface Routes {
    share: { list: WordList }
  }
}

interface Needs {
  files: Files
  /** The game's own, for the link. */
  address: string
  toFile(list: NewList): string
}

/** Gives a list to a class: its name and words, and none of its scores. */
export class ShareScreen extends MenuScreen {
  readonly name = 'share'
  readonly #needs: Needs
  readonly #list: NewList
  readonly #link: string
  #code: QrCode | undefined
  #status = ''
  #mustCopyByHand = false

  constructor(host: Host, needs: Needs, { name, words }: NewList) {
    super(host, 'Share')
    this.#needs = needs
    this.#list = { name, words }
    this.#link = listLink(needs.address, this.#list)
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
      this.#needs.files.save(`${this.#list.name}.deadbolt.json`, this.#needs.toFile(this.#list))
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
    this.#mustCopyByHand = !(await this.#needs.files.copy(this.#link))
    this.#status = this.#mustCopyByHand ? 'Copy the link from this box.' : 'The link is copied.'
  }
}
