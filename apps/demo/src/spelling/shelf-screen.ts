import { backupOffer, editList } from '../backup/opener.js'
import type { MenuItem } from '../menus/menu.js'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { Host } from '../shell/screen.js'
import type { Line } from '../shell/sheet.js'

/** Every spelling list, newest first. */
export class ShelfScreen extends MenuScreen {
  readonly name = 'lists'

  constructor(host: Host) {
    super(host, 'Spelling lists')
  }

  protected override lines(): Line[] {
    const { lists } = this.host.services.shelf
    const invitation: Line = { text: 'Crack the Code can ask your own words.', tone: 'dim' }
    return lists.length === 0 ? [invitation] : []
  }

  protected items(): MenuItem[] {
    const { host } = this
    const { shelf } = host.services
    const mark = (id?: string): string | undefined => (shelf.inUse?.id === id ? 'IN USE' : undefined)
    return [
      { id: 'new', label: '+ NEW LIST', activate: () => editList(host) },
      ...[...shelf.lists]
        .reverse()
        .map(({ id, name }): MenuItem => ({ id, label: name, value: mark(id), route: { to: 'list', id } })),
      { id: 'built-in', label: 'BUILT-IN WORDS', value: mark(), activate: () => shelf.use(null) },
      ...backupOffer(host),
      BACK,
    ]
  }
}
