import type { Press } from '../platform/controls/press.js'
import type { App } from './app.js'

export interface MenuItem {
  id: string
  label: string
  /** Shown beside the label. */
  value?: string
  activate(): void
  /** Left and right change its value. */
  adjust?(step: number): void
}

/** A list of choices that keys, a pad or a finger can work. Its items may change under it. */
export class Menu {
  readonly #app: App
  readonly #items: () => MenuItem[]
  #selected: string | undefined

  constructor(app: App, items: () => MenuItem[], selected?: string) {
    this.#app = app
    this.#items = items
    this.#selected = selected
  }

  get items(): MenuItem[] {
    return this.#items()
  }

  get selected(): MenuItem {
    const { items } = this
    return items.find(({ id }) => id === this.#selected) ?? items[0]
  }

  get summary(): string {
    const { label, value } = this.selected
    return `Selected: ${label}${value ? `, ${value}` : ''}.`
  }

  handle({ action, item }: Press): void {
    const { items } = this
    if (item !== undefined) {
      // The item may have gone since it was drawn.
      if (!items.some(({ id }) => id === item)) return
      this.#selected = item
    }
    const { selected } = this
    if (action === 'up' || action === 'down') {
      const next = items.findIndex(({ id }) => id === selected.id) + (action === 'up' ? -1 : 1)
      this.#selected = items[(next + items.length) % items.length].id
      this.#app.sound({ type: 'menu-moved' })
    } else if ((action === 'left' || action === 'right') && selected.adjust) {
      selected.adjust(action === 'left' ? -1 : 1)
      this.#app.sound({ type: 'menu-moved' })
    } else if (action === 'fire' || action === 'start') {
      selected.activate()
      this.#app.sound({ type: 'menu-picked' })
    }
  }
}
