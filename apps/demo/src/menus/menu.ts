import type { Press } from '../input/press.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Route } from '../shell/route.js'

/** A list of choices that keys, a pad or a finger can work. Its items may change under it. */
export class Menu {
  readonly #host: Host
  readonly #items: () => MenuItem[]
  #selected: string | undefined

  constructor(host: Host, items: () => MenuItem[], selected?: string) {
    this.#host = host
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
    const { label, value, note } = this.selected
    return `Selected: ${label}${value ? `, ${value}` : ''}.${note ? ` ${note}.` : ''}`
  }

  handle({ action, item }: Press): Route | undefined {
    const { items } = this
    if (item !== undefined) {
      // The item may have gone since it was drawn.
      if (!items.some(({ id }) => id === item)) return undefined
      this.#selected = item
    }
    const { selected } = this
    if (action === 'up' || action === 'down') {
      const next = items.findIndex(({ id }) => id === selected.id) + (action === 'up' ? -1 : 1)
      this.#selected = items[(next + items.length) % items.length].id
      this.#host.sound({ type: 'menu-moved' })
    } else if (action === 'left' || action === 'right') {
      this.#goSideways(action === 'left' ? -1 : 1)
    } else if (action === 'fire' || action === 'start') {
      selected.activate?.()
      this.#host.sound({ type: 'menu-picked' })
      return selected.route
    }
    return undefined
  }

  #goSideways(side: number): void {
    const { id, adjust } = this.selected
    if (adjust) adjust(side)
    else {
      const beside = this.#host.itemBeside(id, side)
      if (beside === undefined) return
      this.#selected = beside
    }
    this.#host.sound({ type: 'menu-moved' })
  }
}
