import type { Frame } from '../input/press.js'
import type { Question } from '../menus/confirm-screen.js'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Route } from '../shell/route.js'
import type { Line, Sheet } from '../shell/sheet.js'
import { wordLines } from './word-lines.js'
import type { WordList } from './word-list.js'
import type { WordShelf } from './word-shelf.js'

/** One spelling list, and what can be done with it. */
export class ListScreen extends MenuScreen {
  readonly name = 'list'
  readonly #shelf: WordShelf
  readonly #edit: (list: WordList) => void
  readonly #id: string

  constructor(host: Host, shelf: WordShelf, edit: (list: WordList) => void, id: string) {
    super(host, 'Spelling list', 'book')
    this.#shelf = shelf
    this.#edit = edit
    this.#id = id
  }

  override get summary(): string {
    return `${this.#list?.name}. ${super.summary}`
  }

  /** It may have been deleted, here or in another tab. */
  override tick(frame: Frame): Route | undefined {
    return this.#list ? super.tick(frame) : { to: 'back' }
  }

  override sheet(): Sheet {
    return { ...super.sheet(), heading: { text: this.#list?.name ?? '' } }
  }

  protected override lines(): Line[] {
    return wordLines(this.#list?.words ?? [])
  }

  protected items(): MenuItem[] {
    const { host } = this
    const shelf = this.#shelf
    const list = this.#list
    if (!list) return [BACK]
    const play = async (): Promise<void> => {
      await shelf.use(list.id)
      host.go({ to: 'code' }, this)
    }
    const showScores = async (): Promise<void> =>
      host.go({ to: 'table', table: await shelf.tableOf(list) }, this)
    const question: Question = {
      heading: 'Delete this list?',
      lines: [{ text: list.name, tone: 'green' }, { text: 'Its words and its scores will be gone.' }],
      no: 'NO, KEEP IT',
      yes: { label: 'YES, DELETE IT', activate: () => shelf.remove(list.id) },
    }
    return [
      { id: 'play', label: 'PLAY', icon: 'vault', activate: play },
      { id: 'share', label: 'SHARE', icon: 'folder', route: { to: 'share', list } },
      { id: 'edit', label: 'EDIT', icon: 'pencil', activate: () => this.#edit(list) },
      { id: 'scores', label: 'SCORES', icon: 'cup', activate: showScores },
      { id: 'delete', label: 'DELETE', icon: 'bin', route: { to: 'confirm', question } },
      BACK,
    ]
  }

  get #list(): WordList | undefined {
    return this.#shelf.find(this.#id)
  }
}
