import { CHOICE_COUNT } from '@retro/rules'
import type { Entry } from './read-entries.js'
import type { Reading } from './readings.js'
import { MAX_NAME_LENGTH, type NewList, tidy, wordProblem } from './word-list.js'

export interface DraftEntry extends Entry {
  ticked: boolean
}

export interface Column {
  cells: Entry[]
  ticked: boolean
}

/** A list as a teacher reviews it. Nothing of it is used until it is saved. */
export class Draft {
  name: string
  entries: DraftEntry[]
  /** Those of a table that has just been added, while the teacher chooses among them. */
  columns: Column[] = []
  /** A file that is not Unicode, while the teacher chooses how to read it. */
  file: { readings: Reading[]; chosen: Reading } | undefined
  /** Text that has been typed or pasted, and not yet added. */
  pasted = ''
  readonly #id: string | undefined
  readonly #original: string

  constructor({ id, name, words }: NewList) {
    this.#id = id
    this.name = name
    this.entries = words.map((text) => ({ text, ticked: true }))
    this.#original = JSON.stringify(this)
  }

  get isChanged(): boolean {
    return JSON.stringify(this) !== this.#original
  }

  get list(): NewList {
    const words = this.entries.flatMap(({ text, ticked }) => (ticked && tidy(text)) || [])
    return { id: this.#id, name: tidy(this.name).slice(0, MAX_NAME_LENGTH), words }
  }

  /** Why it cannot be saved yet. */
  get problem(): string | undefined {
    const { name, words } = this.list
    const seen = new Set<string>()
    for (const word of words) {
      const problem = seen.has(word) ? 'is ticked twice' : wordProblem(word)
      if (problem) return `"${word.slice(0, 40)}" ${problem}. Change it or untick it.`
      seen.add(word)
    }
    if (words.length < CHOICE_COUNT)
      return `A list needs ${CHOICE_COUNT} words, and this has ${words.length}.`
    return name ? undefined : 'Give the list a name.'
  }

  /** A table with words in several columns waits in `columns` for `takeColumns`. */
  add(entries: readonly Entry[]): void {
    const byColumn: Entry[][] = []
    for (const entry of entries) {
      byColumn[entry.column ?? 0] ??= []
      byColumn[entry.column ?? 0].push(entry)
    }
    const columns = Object.values(byColumn)
    if (columns.length > 1) this.columns.push(...columns.map((cells) => ({ cells, ticked: false })))
    else this.#insert(entries)
  }

  takeColumns(): void {
    this.#insert(this.columns.splice(0).flatMap(({ cells, ticked }) => (ticked ? cells : [])))
  }

  /** Makes an entry of each word in this one. */
  split(entry: DraftEntry, read: (cells: string[]) => Entry[]): void {
    const at = this.entries.indexOf(entry)
    this.entries.splice(at, 1)
    this.#insert(
      read(entry.text.match(/[^\s,;]+/g) ?? []).filter(({ text }) => text),
      at,
    )
  }

  #insert(entries: readonly Entry[], at = this.entries.length): void {
    const seen = new Set(this.list.words.map((word) => word.toLowerCase()))
    const reviewed = entries.map(({ text, doubt }) => {
      const why = doubt ?? (seen.has(text.toLowerCase()) ? 'is here already' : undefined)
      if (!why) seen.add(text.toLowerCase())
      return { text, doubt: why, ticked: !why }
    })
    this.entries.splice(at, 0, ...reviewed)
  }
}
