import { InitialsPicker } from '@retro/highscores'
import type { Frame, Press } from '../platform/controls/press.js'
import { fontHas } from '../platform/font-coverage.js'
import type { App } from './app.js'
import { type Outcome, rankOf, rowId, showOutcome } from './outcome.js'
import type { Scene } from './scene.js'

export const NAME_LENGTH = 8
export const NAME_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. '

/** The stick offers the usual letters, and any others that are in the name already. */
function pickerFor(value: string): InitialsPicker {
  return new InitialsPicker({
    length: NAME_LENGTH,
    alphabet: [...new Set(NAME_LETTERS + value)].join(''),
    value,
  })
}

/** Asks one player for a name. Their score is in the table already, so closing the tab here loses nothing. */
export class NameEntry implements Scene {
  readonly kind = 'name'
  readonly screen = 'name'
  readonly outcome: Outcome
  readonly player: number
  readonly rank: number | null
  picker: InitialsPicker
  /** An empty name has just been turned down. */
  refused = false
  readonly #app: App
  /** The remembered name is on offer, and typing replaces it. */
  #untouched = true
  #kept = false

  constructor(app: App, outcome: Outcome, player: number) {
    this.#app = app
    this.outcome = outcome
    this.player = player
    this.rank = rankOf(outcome, player)
    this.picker = pickerFor(app.settings.names[player])
  }

  get summary(): string {
    if (this.refused) return 'A name needs at least one letter.'
    return `New high score, ${this.outcome.scores[this.player]}. Player ${this.player + 1}, enter your name: ${this.picker.value}`
  }

  tick(frame: Frame): void {
    if (this.#kept) {
      showOutcome(this.#app, this.outcome, this.player + 1)
      return
    }
    this.#app.dispatch(frame, (press) => this.#handle(press))
  }

  #handle({ action, code, char }: Press): void {
    if (this.picker.done) return
    this.refused = false
    if (char !== undefined) {
      this.#type(char.toUpperCase())
      return
    }
    if (action === 'start' || action === 'fire') this.#confirm(action === 'start')
    else if (code === 'Backspace' || action === 'back') this.picker.backspace()
    else if (action === 'up' || action === 'down' || action === 'left' || action === 'right')
      this.picker[action]()
    else return
    this.#untouched = false
    this.#app.sound({ type: 'menu-moved' })
  }

  #type(char: string): void {
    // Space also fires, and is often still being pressed from the game.
    if (!fontHas(char) || (/\s/.test(char) && (char !== ' ' || this.#untouched || this.picker.value === '')))
      return
    const typedSoFar = this.#untouched ? pickerFor('') : this.picker
    this.picker = pickerFor(typedSoFar.value + char)
    this.picker.restore(typedSoFar.snapshot())
    this.picker.type(char)
    this.#untouched = false
    this.#app.sound({ type: 'menu-moved' })
  }

  /** Fire accepts one letter, and start all of them. */
  #confirm(wholeName: boolean): void {
    const { picker } = this
    this.refused = picker.value === ''
    if (this.refused) return
    do picker.confirm()
    while (wholeName && !picker.done)
    if (picker.done) void this.#keep(picker.value)
  }

  async #keep(name: string): Promise<void> {
    const { settings } = this.#app.services
    const names = settings.value.names.map((old, player) => (player === this.player ? name : old))
    await Promise.all([
      settings.change({ names }),
      this.outcome.table.rename(rowId(this.outcome, this.player), name),
    ])
    this.#kept = true
  }
}
