import { fromReplayLink, isReplayLink } from '../online/index.js'
import type { Host } from '../shell/host.js'
import { onDemand } from '../shell/on-demand.js'
import type { Route } from '../shell/route.js'
import { IF_NONE_FITS, ListEditor, type ListForm, NOT_UNICODE } from '../spelling/index.js'
import type { Files } from '../storage/files.js'
import type { Backup } from './backup.js'
import type { Belongings } from './belongings.js'
import { planMerge } from './merge.js'
import type { Text } from './recognise.js'

interface Needs extends Belongings {
  files: Files
  listForm: ListForm
  /** The browser's, such as `pl-PL`, for guessing a file's encoding. */
  language: string
}

/** Takes any file or link to the screen that shows it. */
export class Opener {
  /** Where a file of words goes. */
  readonly listEditor: ListEditor
  readonly #host: Host & { interrupt(): void }
  readonly #needs: Needs
  #opening = 0

  constructor(host: Host & { interrupt(): void }, needs: Needs) {
    this.#host = host
    this.#needs = needs
    this.listEditor = new ListEditor(host, needs, () => this.choose())
  }

  get isBusy(): boolean {
    return this.#opening > 0
  }

  choose(): void {
    this.#needs.files.choose((file) => this.open(file))
  }

  async open(source: File | string): Promise<void> {
    this.#host.interrupt()
    this.#opening++
    await this.#show(this.#routeFor(source))
    this.#opening--
  }

  /** Works out what a file or a link's fragment holds, and where that is shown. Nothing of it is stored yet. */
  async #routeFor(source: File | string): Promise<Route | undefined> {
    if (typeof source === 'string' && isReplayLink(source)) return { to: 'board', ...fromReplayLink(source) }
    const { listForm, language } = this.#needs
    const { recognise, recogniseLink } = await onDemand(import('./recognise.js'))
    const isLink = typeof source === 'string'
    const contents = isLink ? recogniseLink(source) : await recognise(source, listForm.isOpen, language)
    const name = isLink ? '' : source.name
    if (contents.kind === 'words') return this.listEditor.review(contents.text, name)

    if (listForm.isChanged) throw new Error('save or close this list first, and then open that again')
    listForm.close()
    switch (contents.kind) {
      case 'replay':
        return { to: 'replay', recording: contents.recording }
      case 'backup':
        return this.#preview(contents.backup)
      case 'table':
        return this.#previewScores(contents.text)
      case 'either':
        return this.#askWhichKind(contents.text, name)
    }
  }

  async #preview(backup: Backup): Promise<Route> {
    const plan = await planMerge(this.#needs, backup)
    if (!plan.sharedList || plan.newLists.length > 0) return { to: 'import', plan }
    await this.#needs.shelf.use(plan.sharedList.id)
    return { to: 'list', id: plan.sharedList.id }
  }

  async #previewScores(text: Text): Promise<Route> {
    const { readScores } = await onDemand(import('./recognise.js'))
    if (typeof text === 'string') return this.#preview(readScores(text))
    const answers = text.map(({ name, sample, read }) => ({
      id: name,
      label: sample,
      note: name.toUpperCase(),
      activate: () => this.#show(this.#previewScores(read())),
    }))
    const lines = [{ text: NOT_UNICODE }, { text: IF_NONE_FITS, small: true }]
    return { to: 'ask', doubt: { heading: 'Which letters?', lines, answers } }
  }

  #askWhichKind(text: Text, fileName: string): Route {
    const answers = [
      {
        id: 'words',
        label: 'A SPELLING LIST',
        activate: () => this.#show(this.listEditor.review(text, fileName)),
      },
      { id: 'scores', label: 'NAMES AND SCORES', activate: () => this.#show(this.#previewScores(text)) },
    ]
    const lines = [{ text: 'It has words beside numbers.' }]
    return { to: 'ask', doubt: { heading: 'What is this file?', lines, answers } }
  }

  async #show(route: Promise<Route | undefined>): Promise<void> {
    try {
      this.#host.go(await route)
    } catch (error) {
      const { message } = error as Error
      const isSentence = /^[A-Z].*\.$/.test(message)
      this.#host.notify(isSentence ? message : `Nothing was imported: ${message}.`)
    }
  }
}
