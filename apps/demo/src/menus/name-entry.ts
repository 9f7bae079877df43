import { InitialsPicker } from '@retro/highscores'
import { fontHas } from '../art/font-coverage.js'
import type { Device, Press } from '../input/press.js'
import type { Host } from '../shell/host.js'
import type { Key, Line, Sheet, Tone } from '../shell/sheet.js'

const NAME_LENGTH = 8
const NAME_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. '

const KEYS: Key[][] = [
  [...NAME_LETTERS].map((char) => ({ text: char === ' ' ? '_' : char, press: { char } })),
  [
    { text: 'DELETE', tone: 'red', press: { code: 'Backspace' } },
    { text: 'OK', tone: 'green', press: { action: 'start' } },
  ],
]
const HINTS: Record<Device, string[]> = {
  keyboard: ['TYPE, THEN PRESS ENTER'],
  pad: ['UP AND DOWN: LETTER', 'FIRE: NEXT  START: DONE'],
  touch: [],
}

/** The stick offers the usual letters, and any others that are in the name already. */
function pickerFor(value: string): InitialsPicker {
  return new InitialsPicker({
    length: NAME_LENGTH,
    alphabet: [...new Set(NAME_LETTERS + value)].join(''),
    value,
  })
}

/** A name being typed, tapped or spelled with a stick. It is finished when `picker.done`. */
export class NameEntry {
  picker: InitialsPicker
  /** An empty name has just been turned down. */
  refused = false
  readonly #host: Pick<Host, 'sound'>
  /** The old name is on offer, and typing replaces it. */
  #untouched = true

  constructor(host: Pick<Host, 'sound'>, offered: string) {
    this.#host = host
    // An imported name can be longer than the slots, or in another script.
    this.picker = pickerFor([...offered.toUpperCase()].filter(fontHas).slice(0, NAME_LENGTH).join('').trim())
  }

  handle({ action, code, char }: Press): void {
    if (this.picker.done) return
    this.refused = false
    if (char !== undefined) {
      this.#type(char.toUpperCase())
      return
    }
    // Whatever a player has made of Shift or Backspace in the game, here they are for typing.
    if (code && !/^Arrow|Enter$|^Escape$|^Backspace$/.test(code)) return
    if (code === 'Backspace' || action === 'back') this.picker.backspace()
    else if (action === 'start' || action === 'fire') this.#confirm(action === 'start')
    else if (action === 'up' || action === 'down' || action === 'left' || action === 'right')
      this.picker[action]()
    else return
    this.#untouched = false
    this.#host.sound({ type: 'menu-moved' })
  }

  /** The slots and the keys, under the given lines. */
  sheet(device: Device, tone: Tone, lines: Line[]): Sheet {
    const { slots: letters, cursor, done } = this.picker
    const hints = (done ? ['SAVING…'] : HINTS[device]).map(
      (text): Line => ({ text, tone: 'dim', small: true }),
    )
    return {
      covers: 'page',
      lines: [
        ...lines,
        ...(this.refused ? [{ text: 'A NAME NEEDS A LETTER', tone: 'red' } as const] : hints),
      ],
      slots: { letters, cursor, tone },
      keys: KEYS,
    }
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
    this.#host.sound({ type: 'menu-moved' })
  }

  /** Fire accepts one letter, and start all of them. */
  #confirm(wholeName: boolean): void {
    const { picker } = this
    this.refused = picker.value === ''
    if (this.refused) return
    do picker.confirm()
    while (wholeName && !picker.done)
  }
}
