import { type ComponentChild, h } from 'preact'
import { HEAPS } from '../art/backdrops.js'
import { art, sign } from '../menus/sheet-parts.js'
import type { Column, Draft, DraftEntry } from './draft.js'
import { IF_NONE_FITS, NOT_UNICODE } from './readings.js'
import { MAX_NAME_LENGTH, tidy, wordProblem } from './word-list.js'

const SAMPLE_CELLS = 4

export type Step = 'paste' | 'letters' | 'columns' | 'review' | 'closing'

/** What the form's controls do. */
export interface FormActions {
  /** Makes a change, and shows it. */
  change(edit: () => unknown): void
  paste(): void
  load(): void
  read(): void
  split(entry: DraftEntry): void
  back(): void
  discard(): void
  save(): void
}

interface Page {
  heading: string
  body: ComponentChild[]
  buttons: ComponentChild[]
}

function button(label: string, onClick: () => void, kind?: 'go' | 'stop'): ComponentChild {
  return h('button', { type: 'button', key: label, class: kind, onClick }, label)
}

/** The device must not correct a spelling list. */
function typed(value: string, set: (value: string) => void, { change }: FormActions): object {
  const onInput = ({ target }: Event): void => change(() => set((target as HTMLInputElement).value))
  return { value, onInput, spellcheck: false, autocapitalize: 'off', autocomplete: 'off', ref: noCorrection }
}

function noCorrection(node: HTMLElement | null): void {
  node?.setAttribute('autocorrect', 'off')
}

function tick(item: { ticked: boolean }, name: string, { change }: FormActions): ComponentChild {
  const onChange = (): void => change(() => Object.assign(item, { ticked: !item.ticked }))
  return h('input', { type: 'checkbox', checked: item.ticked, 'aria-label': name, onChange })
}

function columnRow(column: Column, actions: FormActions): ComponentChild {
  const [first, ...rest] = column.cells.slice(0, SAMPLE_CELLS).map(({ text }) => text)
  const sample = h('span', null, first, h('small', null, rest.join(', ')))
  return h('li', null, h('label', null, tick(column, first, actions), sample))
}

function readingRows({ file }: Draft, { change }: FormActions): ComponentChild {
  return file?.readings.map((reading) => {
    const onChange = (): void => change(() => Object.assign(file, { chosen: reading }))
    const choice = h('input', { type: 'radio', name: 'letters', checked: reading === file.chosen, onChange })
    return h(
      'li',
      null,
      h('label', null, choice, h('span', null, reading.sample, h('small', null, reading.name))),
    )
  })
}

function entryRow(entry: DraftEntry, index: number, actions: FormActions): ComponentChild {
  const { text, ticked, doubt } = entry
  const note = ticked ? text && wordProblem(tidy(text)) : doubt
  const edit = (value: string): unknown => Object.assign(entry, { text: value, doubt: undefined })
  return h(
    'li',
    { class: ticked ? 'ticked' : undefined },
    tick(entry, text, actions),
    h('input', { type: 'text', 'aria-label': `Entry ${index + 1}`, ...typed(text, edit, actions) }),
    note && h('small', null, note),
    note && /\S[ ,;]+\S/.test(text) && button('SPLIT', () => actions.split(entry)),
  )
}

const PAGES: Record<Step, (draft: Draft, actions: FormActions) => Page> = {
  paste: (draft, actions) => ({
    heading: 'ADD WORDS',
    body: [
      h('label', { for: 'pasted' }, 'Type or paste the words, one to a line. You check them next.'),
      h('textarea', {
        id: 'pasted',
        ...typed(draft.pasted, (pasted) => Object.assign(draft, { pasted }), actions),
      }),
    ],
    buttons: [
      button('CANCEL', actions.back),
      button('LOAD A FILE', actions.load),
      button('NEXT', actions.read, 'go'),
    ],
  }),

  letters: (draft, actions) => ({
    heading: 'WHICH LETTERS?',
    body: [h('p', null, NOT_UNICODE), h('ul', null, readingRows(draft, actions)), h('p', null, IF_NONE_FITS)],
    buttons: [button('CANCEL', actions.back), button('NEXT', actions.read, 'go')],
  }),

  columns: (draft, actions) => ({
    heading: 'WHICH COLUMNS?',
    body: [
      h('p', null, 'This is a table. Tick each column that has words to learn.'),
      h(
        'ul',
        null,
        draft.columns.map((column) => columnRow(column, actions)),
      ),
    ],
    buttons: [button('CANCEL', actions.back), button('NEXT', actions.read, 'go')],
  }),

  review: (draft, actions) => ({
    heading: 'CHECK THE WORDS',
    body: [
      h(
        'label',
        { class: 'name' },
        'NAME',
        h('input', {
          type: 'text',
          maxLength: MAX_NAME_LENGTH,
          ...typed(draft.name, (name) => Object.assign(draft, { name }), actions),
        }),
      ),
      h('p', null, `${draft.list.words.length} ticked, to be asked exactly as written.`),
      h(
        'ul',
        null,
        draft.entries.map((entry, index) => entryRow(entry, index, actions)),
      ),
    ],
    buttons: [
      button('CANCEL', actions.back),
      button('ADD WORDS', actions.paste),
      button('SAVE', actions.save, 'go'),
    ],
  }),

  closing: (_, actions) => ({
    heading: 'CLOSE WITHOUT SAVING?',
    body: [h('p', { class: 'alone' }, 'Your changes to this list will be lost.')],
    buttons: [button('NO, GO BACK', actions.back), button('YES, CLOSE', actions.discard, 'stop')],
  }),
}

export function formView(step: Step, draft: Draft, message: string, actions: FormActions): ComponentChild {
  const { heading, body, buttons } = PAGES[step](draft, actions)
  return [
    art(HEAPS, 'heaps'),
    h('h1', { id: 'words-title', tabIndex: -1 }, sign('book'), heading),
    h('div', { class: 'body', key: step }, body),
    h('p', { role: 'alert' }, message),
    h('div', { class: 'buttons' }, buttons),
  ]
}
