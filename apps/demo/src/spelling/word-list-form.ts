import { element } from '@retro/page'
import type { Press } from '../platform/controls/press.js'
import type { Files } from '../platform/files.js'
import type { Skipped } from './parse-word-list.js'
import { readWordList } from './read-word-list.js'
import type { WordShelf } from './word-shelf.js'

const MAX_SKIPPED_SHOWN = 100

/** Where a teacher pastes or loads a spelling list. A page's own form, as a canvas cannot be pasted into. */
export class WordListForm {
  readonly #shelf: WordShelf
  readonly #dialog = element('words', HTMLDialogElement)
  readonly #text = element('words-text', HTMLTextAreaElement)

  constructor(shelf: WordShelf, files: Files) {
    this.#shelf = shelf
    const onClick = (id: string, listener: () => void): void =>
      element(id, HTMLButtonElement).addEventListener('click', listener)
    onClick('words-use', () => this.load(new Blob([this.#text.value])))
    onClick('words-load', () => files.choose((file) => this.load(file)))
    onClick('words-built-in', () => shelf.use().then(() => this.#report(this.#inUse())))
    onClick('words-close', () => this.#dialog.close())
  }

  get isOpen(): boolean {
    return this.#dialog.open
  }

  open(): void {
    this.#text.value = this.#shelf.own.words.join('\n')
    this.#report(this.#inUse())
    this.#dialog.showModal()
  }

  /** Lets a gamepad work the buttons. */
  handle({ action }: Press): void {
    const buttons = [...this.#dialog.querySelectorAll('button')]
    const focused = buttons.findIndex((button) => button.matches(':focus'))
    if (action === 'down' || action === 'right') buttons[(focused + 1) % buttons.length].focus()
    else if (action === 'up' || action === 'left') buttons.at(Math.max(focused, 0) - 1)?.focus()
    else if (action === 'fire') buttons[focused]?.click()
    else if (action === 'back' || action === 'start') this.#dialog.close()
  }

  async load(list: Blob): Promise<void> {
    try {
      const { words, skipped } = await readWordList(list)
      const remembered = await this.#shelf.use(words)
      this.#text.value = words.join('\n')
      this.#report(this.#inUse() + (remembered ? '' : ' It cannot be remembered in this browser.'), skipped)
    } catch (error) {
      this.#report(`${(error as Error).message} Nothing has changed. ${this.#inUse()}`)
    }
  }

  #inUse(): string {
    const { inUse, words } = this.#shelf.own
    return `Crack the Code is using ${inUse ? `your list of ${words.length} words` : 'the built-in words'}.`
  }

  #report(message: string, skipped: Skipped[] = []): void {
    const lines = skipped
      .slice(0, MAX_SKIPPED_SHOWN)
      .map(({ line, text, reason }) => `Skipped line ${line}, "${text}": ${reason}.`)
    if (skipped.length > lines.length) lines.push(`${skipped.length - lines.length} more skipped.`)
    element('words-report', HTMLElement).textContent = [message, ...lines].join('\n')
  }
}
