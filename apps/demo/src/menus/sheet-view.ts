import { element } from '@retro/page'
import { type ComponentChild, createRef, h, render } from 'preact'
import { HEAPS } from '../art/backdrops.js'
import type { Press } from '../input/press.js'
import { SCREEN } from '../render/dimensions.js'
import { copyPicture } from '../render/magnifier.js'
import type { ReadOnly } from '../render/read-only.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Key, Sheet, Table } from '../shell/sheet.js'
import type { TapGuard } from '../shell/tap-guard.js'
import {
  art,
  copyable,
  emblem,
  footnote,
  icon,
  line,
  list,
  qrCode,
  sign,
  slots,
  spelled,
  toned,
} from './sheet-parts.js'

/** Coins lie at the foot of a page, unless it has a scene, or rows that would be hard to read over them. */
function hasHeaps({ covers, scene, tables = [], terms }: Sheet): boolean {
  return (covers === 'page' || covers === 'question') && !scene && !terms && tables.length === 0
}

/** Keeps the page in step with a screen's sheet, and turns what is tapped there into presses. */
export class SheetView {
  readonly #root: HTMLElement
  readonly #press: (press: Press) => void
  readonly #scene = createRef<HTMLCanvasElement>()
  readonly #waitSign = element('wait', HTMLElement)
  #shown = ''
  #selected: Element | null = null

  constructor(root: HTMLElement, press: (press: Press) => void) {
    this.#root = root
    this.#press = press
  }

  show(sheet: Sheet | undefined, notice: string | null, hint?: string): void {
    const shown = JSON.stringify([sheet, sheet?.menu?.items, sheet?.menu?.selected.id, notice, hint])
    if (shown === this.#shown) return
    this.#shown = shown
    const dismiss = (): void => this.#press({ action: 'tap' })
    render(
      [
        sheet ? this.#sheet(sheet) : hint && h('p', { class: 'hint', 'aria-hidden': true }, hint),
        notice && h('div', { class: 'notice', onClick: dismiss }, h('p', null, notice)),
      ],
      this.#root,
    )
    const selected = this.#root.querySelector('.selected')
    if (selected !== this.#selected) selected?.scrollIntoView({ block: 'nearest' })
    this.#selected = selected
  }

  /** The nearest menu item to the left (-1) or right (1) of one. Only the style sheet knows if a menu has columns. */
  itemBeside(id: string, side: number): string | undefined {
    const items = [...this.#root.querySelectorAll<HTMLElement>('.item[data-id]')].map((item) => ({
      id: item.dataset.id,
      box: item.getBoundingClientRect(),
    }))
    const from = items.find((item) => item.id === id)?.box
    if (!from) return undefined
    const distance = ({ x, y }: DOMRect): number => Math.hypot(x - from.x, y - from.y)
    return items
      .filter(({ box }) => (side > 0 ? box.left + 1 >= from.right : box.right <= from.left + 1))
      .sort((a, b) => distance(a.box) - distance(b.box))[0]?.id
  }

  /** Dims a choice that is waiting for a break in the taps, and says so once a tap has been dropped. */
  showWait({ isWaiting, progress }: Pick<TapGuard, 'isWaiting' | 'progress'>): void {
    this.#root.classList.toggle('waiting', isWaiting)
    this.#waitSign.hidden = progress === null
    if (progress !== null) this.#waitSign.style.setProperty('--progress', `${progress}`)
  }

  /** Copies the picture to the sheet's scene, if it has one. */
  showScene(picture: CanvasImageSource): void {
    if (this.#scene.current) copyPicture(picture, this.#scene.current)
  }

  #sheet(sheet: Sheet): ComponentChild {
    const { covers, heading, lines, tables = [], slider, keys, choices, menu } = sheet
    const inTables = tables.flatMap(({ rows }) => rows.map(({ item }) => item))
    const items = menu?.items.filter(({ id }) => !inTables.includes(id))
    const selected = menu?.selected.id
    const isResult = covers === 'result'
    const isNotice = (item: ReadOnly<MenuItem>): boolean => isResult && Boolean(item.isNotice)
    // A menu has icons for all its items, or for none.
    const hasIcons = items?.every((item) => item.icon)
    const buttons = (shown: ReadOnly<MenuItem>[] = []): ComponentChild[] =>
      shown.map((item) => this.#item(hasIcons ? item : { ...item, icon: undefined }, item.id === selected))
    const figures = [
      list('tiles', sheet.tiles),
      list('badges', sheet.badges),
      tables.map((table) => this.#table(table, selected)),
    ]
    return h(
      'section',
      { class: `sheet ${covers === 'question' ? 'page question' : covers}`, key: heading?.text },
      hasHeaps(sheet) && art(HEAPS, 'heaps'),
      covers === 'question' && sheet.emblem && emblem(sheet.emblem),
      sheet.canLeave && this.#button({ action: 'back' }, { class: 'leave', 'aria-label': 'Go back' }, '<'),
      heading && line('h1', { tone: 'gold', ...heading }),
      covers === 'page' && sheet.emblem && h('div', { class: 'spare' }, emblem(sheet.emblem)),
      sheet.tabs &&
        h(
          'div',
          { class: 'tabs' },
          sheet.tabs.map((key) => this.#key(key)),
        ),
      h(
        'div',
        { class: 'reading' },
        sheet.scene &&
          h(
            'div',
            { class: 'scene' },
            h('canvas', { ref: this.#scene, width: SCREEN.width, height: SCREEN.height }),
            sheet.scene.map((each) => line('p', each)),
          ),
        lines?.map((each) => line(each.small ? 'small' : 'p', each)),
        list('terms', sheet.terms),
        sheet.slots && slots(sheet.slots),
        sheet.qrCode && qrCode(sheet.qrCode),
        sheet.copyable && copyable(sheet.copyable),
        !isResult && figures,
      ),
      h(
        'div',
        { class: 'choosing' },
        slider !== undefined && this.#slider(slider),
        keys?.map((group) =>
          h(
            'div',
            { class: 'keys' },
            group.map((key) => this.#key(key)),
          ),
        ),
        choices &&
          h(
            'div',
            { class: 'menu' },
            choices.map((key) =>
              h('div', { class: 'item', style: { '--letters': `${key.text.length}` } }, this.#key(key)),
            ),
          ),
        sheet.notes?.map(footnote),
        items && h('div', { class: 'menu' }, buttons(items.filter((item) => !isNotice(item)))),
      ),
      isResult && [
        h('div', { class: 'details' }, figures),
        h(
          'div',
          { class: 'notices' },
          sheet.notices?.map((each) => line('small', each)),
          buttons(items?.filter(isNotice)),
        ),
      ],
    )
  }

  /** It never takes the focus, as the game's own selection is what keys move. */
  #button(press: Press, attributes: object, ...children: ComponentChild[]): ComponentChild {
    const onClick = (): void => this.#press(press)
    const onMouseDown = (event: Event): void => event.preventDefault()
    return h('button', { type: 'button', tabIndex: -1, onClick, onMouseDown, ...attributes }, children)
  }

  #key(key: Key): ComponentChild {
    const { text, tone, big, press, name = text, detail, isOn } = key
    return this.#button(
      press,
      { class: big ? 'label big' : 'label', 'aria-label': name, 'aria-pressed': isOn, ...toned(tone) },
      icon(key.icon),
      spelled(text),
      detail && h('small', null, detail),
    )
  }

  #item(
    {
      id,
      label,
      value,
      level,
      note,
      icon: name,
      startsGroup,
      adjust,
    }: ReadOnly<MenuItem> & { adjust?: unknown },
    isSelected: boolean,
  ): ComponentChild {
    const meter = level ? { class: 'meter', style: { '--level': `${level}` } } : {}
    const output = value !== undefined && h('output', { 'aria-live': 'off', ...meter }, value)
    const arrow = (action: 'left' | 'right', text: string, way: string): ComponentChild =>
      this.#button({ item: id, action }, { 'aria-label': `${label}: ${way}` }, text)
    return h(
      'div',
      {
        class: `item${isSelected ? ' selected' : ''}${startsGroup ? ' parted' : ''}`,
        key: id,
        'data-id': id,
      },
      this.#button(
        { item: id, action: 'fire' },
        { class: 'label', 'aria-label': note && label, 'aria-description': note },
        sign(name),
        spelled(label),
        note && h('small', null, note),
        !adjust && output,
      ),
      Boolean(adjust && output) && [arrow('left', '<', 'less'), output, arrow('right', '>', 'more')],
    )
  }

  #table({ widths, rows }: Table, selected: string | undefined): ComponentChild {
    const columns = widths.map((width) => (width === 0 ? 'minmax(0, 1fr)' : `${width}em`)).join(' ')
    return h(
      'div',
      { class: 'table', style: { '--columns': columns, '--rows': `${rows.length}` } },
      rows.map(({ cells, tone, marked, item }) => {
        const attributes = {
          class: `row${marked ? ' marked' : ''}${item && item === selected ? ' selected' : ''}`,
          ...toned(tone),
        }
        const spans = cells.map((cell, index) =>
          h('span', { class: widths[index] ? undefined : 'name' }, cell),
        )
        return item ? this.#button({ item, action: 'fire' }, attributes, spans) : h('div', attributes, spans)
      }),
    )
  }

  #slider(value: number): ComponentChild {
    return h('input', {
      type: 'range',
      max: 1,
      step: 'any',
      value,
      tabIndex: -1,
      'aria-label': 'Position',
      onInput: ({ currentTarget }: Event) =>
        this.#press({ seek: (currentTarget as HTMLInputElement).valueAsNumber }),
    })
  }
}
