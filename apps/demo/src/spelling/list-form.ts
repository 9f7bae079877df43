import { element } from '@retro/page'
import { render } from 'preact'
import type { Press } from '../input/press.js'
import { onDemand } from '../shell/on-demand.js'
import { Draft } from './draft.js'
import { type FormActions, formView, type Step } from './list-form-view.js'
import type { Reading } from './readings.js'
import type { NewList } from './word-list.js'

export interface FormOwner {
  chooseFile(): void
  save(list: NewList): void
}

type Reader = typeof import('./read-entries.js')

/** Where a teacher pastes, checks and edits a spelling list. A page's own form, as a canvas cannot be typed into. */
export class ListForm {
  readonly #dialog = element('words', HTMLDialogElement)
  #editing: { draft: Draft; owner: FormOwner } | undefined
  #isPasting = false
  #isClosing = false
  #shown: Step | undefined

  constructor() {
    this.#dialog.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape') return
      event.preventDefault()
      event.stopPropagation()
      this.#back()
    })
    // A phone's back button closes a dialog, and cannot always be stopped.
    this.#dialog.addEventListener('close', () => this.#dialog.open || this.#back())
    addEventListener('beforeunload', (event) => this.isChanged && event.preventDefault())
  }

  get isOpen(): boolean {
    return this.#editing !== undefined
  }

  get isChanged(): boolean {
    return this.#editing?.draft.isChanged ?? false
  }

  open(list: NewList, owner: FormOwner): void {
    this.#editing = { draft: new Draft(list), owner }
    this.#isPasting = list.words.length === 0
    this.#isClosing = false
    this.say('')
  }

  close(): void {
    this.#editing = undefined
    this.#shown = undefined
    this.#dialog.close()
    render(null, this.#dialog)
  }

  /** Adds the text's entries to the open list, after any that are waiting in the box. */
  addText(text = ''): Promise<void> {
    return this.#withReader(({ readEntries }, draft) => {
      draft.file = undefined
      const batches = [draft.pasted, text].map(readEntries)
      if (batches.flat().length + draft.entries.length === 0) throw new Error('There are no words in that.')
      for (const entries of batches) draft.add(entries)
      draft.pasted = ''
      this.#isPasting = false
    })
  }

  /** Asks how to read a file that is not Unicode, and then adds its entries. */
  addReadings(readings: Reading[]): void {
    if (this.#editing) this.#editing.draft.file = { readings, chosen: readings[0] }
    this.say('')
  }

  /** Shows the form as it now is, with a message or none. */
  say(message: string): void {
    if (!this.#editing) return
    const { draft, owner } = this.#editing
    const step = this.#step(draft)
    render(formView(step, draft, message, this.#actions(draft, owner)), this.#dialog)
    if (!this.#dialog.open) this.#dialog.showModal()
    if (step !== this.#shown)
      this.#dialog
        .querySelector<HTMLElement>(
          { paste: 'textarea', closing: 'button', letters: ':checked', columns: 'h1', review: 'h1' }[step],
        )
        ?.focus()
    this.#shown = step
  }

  /** Lets a gamepad work the buttons and the ticks. */
  handle({ action }: Press): void {
    const controls = [...this.#dialog.querySelectorAll<HTMLElement>('button, [type=checkbox], [type=radio]')]
    const focused = controls.findIndex((control) => control.matches(':focus'))
    if (action === 'down' || action === 'right') controls[(focused + 1) % controls.length].focus()
    else if (action === 'up' || action === 'left') controls.at(Math.max(focused, 0) - 1)?.focus()
    else if (action === 'fire') controls[focused]?.click()
    else if (action === 'back' || action === 'start') this.#back()
  }

  #step({ file, columns }: Draft): Step {
    if (this.#isClosing) return 'closing'
    if (file) return 'letters'
    if (columns.length > 0) return 'columns'
    return this.#isPasting ? 'paste' : 'review'
  }

  #actions(draft: Draft, owner: FormOwner): FormActions {
    const change = (edit: () => unknown): void => {
      edit()
      this.say('')
    }
    return {
      change,
      paste: () =>
        change(() => {
          this.#isPasting = true
        }),
      load: owner.chooseFile,
      read: () => {
        if (draft.file || draft.columns.length === 0) void this.addText(draft.file?.chosen.read())
        else if (draft.columns.some(({ ticked }) => ticked)) change(() => draft.takeColumns())
        else this.say('Tick at least one column.')
      },
      split: (entry) => this.#withReader(({ toEntries }) => draft.split(entry, toEntries)),
      back: () => this.#back(),
      discard: () => this.close(),
      save: () => {
        if (draft.problem) return this.say(draft.problem)
        this.close()
        owner.save(draft.list)
      },
    }
  }

  #back(): void {
    if (!this.#editing) return
    const { draft } = this.#editing
    const step = this.#step(draft)
    if (step === 'letters') draft.file = undefined
    else if (step === 'paste' && draft.entries.length > 0 && !draft.pasted) this.#isPasting = false
    else if (draft.isChanged) this.#isClosing = !this.#isClosing
    else this.close()
    this.say('')
  }

  async #withReader(work: (reader: Reader, draft: Draft) => void): Promise<void> {
    try {
      const reader = await onDemand(import('./read-entries.js'))
      if (this.#editing) work(reader, this.#editing.draft)
      this.say('')
    } catch (error) {
      this.say((error as Error).message)
    }
  }
}
