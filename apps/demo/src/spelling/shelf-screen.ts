import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Line } from '../shell/sheet.js'
import type { WordShelf } from './word-shelf.js'

/** Every spelling list, newest first. */
export class ShelfScreen extends MenuScreen {
  readonly name = 'lists'
  readonly #shelf: WordShelf
  readonly #editNew: () => void
  readonly #offerBackup: () => MenuItem[]

  constructor(host: Host, shelf: WordShelf, editNew: () => void, offerBackup: () => MenuItem[]) {
    super(host, 'Spelling lists', 'book')
    this.#shelf = shelf
    this.#editNew = editNew
    this.#offerBackup = offerBackup
  }

  protected override lines(): Line[] {
    const { lists } = this.#shelf
    const invitation: Line = { text: 'Crack the Code can ask your own words.', tone: 'dim' }
    return lists.length === 0 ? [invitation] : []
  }

  protected items(): MenuItem[] {
    const shelf = this.#shelf
    const mark = (id?: string): string | undefined => (shelf.inUse?.id === id ? 'IN USE' : undefined)
    return [
      { id: 'new', label: '+ NEW LIST', icon: 'pencil', activate: () => this.#editNew() },
      ...[...shelf.lists].reverse().map(
        ({ id, name }): MenuItem => ({
          id,
          label: name,
          icon: 'book',
          value: mark(id),
          route: { to: 'list', id },
        }),
      ),
      {
        id: 'built-in',
        label: 'BUILT-IN WORDS',
        icon: 'vault',
        value: mark(),
        activate: () => shelf.use(null),
      },
      ...this.#offerBackup(),
      BACK,
    ]
  }
}
