import type { Host } from '../shell/host.js'
import { NOT_STORED } from '../storage/not-stored.js'
import type { ListForm } from './list-form.js'
import type { Reading } from './readings.js'
import { MAX_NAME_LENGTH, type NewList } from './word-list.js'
import { placeAmong, type WordShelf } from './word-shelf.js'

interface Needs {
  shelf: WordShelf
  listForm: ListForm
}

/** Joins the form to the shelf. */
export class ListEditor {
  readonly #host: Host
  readonly #needs: Needs
  readonly #chooseFile: () => void

  constructor(host: Host, needs: Needs, chooseFile: () => void) {
    this.#host = host
    this.#needs = needs
    this.#chooseFile = chooseFile
  }

  /** Opens the form on a list, or on a new one. Saving a new one makes it the list in use. */
  edit(list: NewList = this.#newList()): void {
    this.#needs.listForm.open(list, { chooseFile: this.#chooseFile, save: (edited) => this.#save(edited) })
  }

  /** Adds a file's words to the open form, or to a new list that is named after the file. */
  async review(text: string | Reading[], fileName: string): Promise<undefined> {
    const { listForm } = this.#needs
    if (!listForm.isOpen) this.edit(this.#newList(fileName.replace(/\.\w+$/, '').slice(0, MAX_NAME_LENGTH)))
    if (typeof text === 'string') await listForm.addText(text)
    else listForm.addReadings(text)
  }

  #newList(name?: string): NewList {
    return { name: name || `List ${this.#needs.shelf.lists.length + 1}`, words: [] }
  }

  async #save({ id, name, words }: NewList): Promise<void> {
    const { shelf } = this.#needs
    const saved = id ? { id, name, words } : placeAmong(shelf.lists, { name, words })
    const isStored = await shelf.put(saved)
    if (!id) {
      await shelf.use(saved.id)
      this.#host.go({ to: 'list', id: saved.id })
    }
    if (!isStored) this.#host.notify(NOT_STORED)
  }
}
