import type { Frame } from '../input/press.js'
import { NameEntry } from '../menus/name-entry.js'
import { drawTriumph } from '../render/backdrops.js'
import type { DrawContext } from '../render/draw-context.js'
import type { Host } from '../shell/host.js'
import type { Route } from '../shell/route.js'
import { handlePresses, type Screen } from '../shell/screen.js'
import type { Sheet } from '../shell/sheet.js'
import type { Row, ScoreTable } from './score-table.js'

declare module '../shell/route.js' {
  interface Routes {
    rename: { table: ScoreTable; row: Row }
  }
}

/** Takes a new name for a row, and asks before using it. */
export class RenameScreen implements Screen {
  readonly name = 'rename'
  readonly #host: Host
  readonly #table: ScoreTable
  readonly #row: Row
  #entry: NameEntry

  constructor(host: Host, table: ScoreTable, row: Row) {
    this.#host = host
    this.#table = table
    this.#row = row
    this.#entry = new NameEntry(host, row.name)
  }

  get summary(): string {
    return `A new name for ${this.#row.name}: ${this.#entry.picker.value}`
  }

  tick(frame: Frame): Route | undefined {
    return handlePresses(frame, (press) => {
      // A pad's back button deletes a letter.
      if (press.action === 'back' && (press.code || press.isTap)) return { to: 'back' }
      this.#entry.handle(press)
      return this.#entry.picker.done ? this.#ask(this.#entry.picker.value) : undefined
    })
  }

  draw(context: DrawContext): void {
    drawTriumph(context, 0)
  }

  sheet({ device }: DrawContext): Sheet {
    const { name, score } = this.#row
    return {
      heading: { text: 'RENAME' },
      canLeave: true,
      scene: [{ text: `${score}`, big: true }],
      ...this.#entry.sheet(device, 'green', [{ text: `A NEW NAME FOR ${name}` }]),
    }
  }

  #ask(name: string): Route {
    const { id, name: old } = this.#row
    if (name === old) return { to: 'back' }
    this.#entry = new NameEntry(this.#host, name)
    const activate = (): unknown => this.#table.rename(id, name)
    return {
      to: 'confirm',
      question: {
        heading: 'Rename this score?',
        lines: [{ text: `${old} becomes ${name}.` }],
        no: 'NO, GO BACK',
        yes: { label: 'YES, RENAME IT', activate, route: { to: 'back', steps: 3 } },
      },
    }
  }
}
