import {
  checkBoolean,
  checkInteger,
  checkLength,
  checkObject,
  checkString,
  checkVersion,
  fail,
} from '@retro/core'
import { characters } from '../common/characters.js'
import { isName } from '../common/is-name.js'

const BLANK = ' '
const MAX_LENGTH = 32

/** What `new InitialsPicker` takes. */
export interface InitialsPickerOptions {
  /** How many slots there are, from 1 to 32. Default: 3. */
  length?: number
  /**
   * The characters on offer, in the order that `up` visits them. Default: A to Z, 0 to 9 and space. With no
   * `Intl.Segmenter`, as in React Native, a syllable of an Indic script may count as several.
   */
  alphabet?: string
  /** A name to offer. What does not fit the slots or the alphabet is left out. Default: `''`. */
  value?: string
}

/** An `InitialsPicker`'s state as plain data. */
export interface InitialsPickerSnapshot {
  /** The version of this format. */
  version: 1
  /** One character for each slot, a space where it is blank. */
  slots: string[]
  /** The cursor, or the number of slots once typing has filled the last. */
  position: number
  /** Whether the name is confirmed. */
  done: boolean
}

/** The arcade's name entry as pure state, for a stick and a button, a keyboard, or both. */
export class InitialsPicker {
  readonly #alphabet: string[]
  #slots: string[]
  #position = 0
  #done = false

  constructor(options: InitialsPickerOptions = {}) {
    checkObject('options', options)
    const { length = 3, alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ', value = '' } = options
    checkInteger('length', length, 1, MAX_LENGTH)
    checkString('alphabet', alphabet)
    checkString('value', value)
    this.#alphabet = [...new Set(characters(alphabet.normalize()))]
    const letters = this.#alphabet.filter((char) => char !== BLANK)
    const isUsable = letters.length > 0 && letters.every(isName)
    if (!isUsable) fail('alphabet', 'visible characters, with or without a space', alphabet, true)
    this.#slots = Array(length).fill(BLANK)
    for (const char of characters(value.trim())) this.type(char)
  }

  /** Makes Vue's `ref` leave the picker alone: private fields cannot be read through its proxy. */
  get [Symbol.toStringTag](): string {
    return 'InitialsPicker'
  }

  /** The name so far, trimmed. Once `done`, it is one that `submit` and `rename` accept. */
  get value(): string {
    return this.#slots.join('').trim()
  }

  /** What to draw: one character for each slot, a space where it is blank. */
  get slots(): string[] {
    return [...this.#slots]
  }

  /** The slot being edited, from 0. It starts after the offered name, or on the last slot. */
  get cursor(): number {
    return Math.min(this.#position, this.#slots.length - 1)
  }

  /** Whether the name is confirmed. After that, only `restore` changes anything. */
  get done(): boolean {
    return this.#done
  }

  /** Turns the slot to the alphabet's next character, wrapping round. A blank becomes A by default. */
  up(): void {
    this.#turn(1)
  }

  /** Turns the slot to the previous character, wrapping round. */
  down(): void {
    this.#turn(-1)
  }

  /** Moves the cursor left, stopping at the first slot. */
  left(): void {
    if (!this.#done) this.#position = Math.max(this.cursor - 1, 0)
  }

  /** Moves the cursor right, stopping at the last slot. */
  right(): void {
    if (!this.#done && this.#position < this.#slots.length - 1) this.#position++
  }

  /**
   * Fills the slot, in the alphabet's letter case, and moves on. Returns false, and changes nothing, past
   * the last slot or for anything not in the alphabet: a key event's `key` can be passed as it is.
   */
  type(char: string): boolean {
    checkString('char', char)
    const match = [char, char.toUpperCase(), char.toLowerCase()]
      .map((form) => form.normalize())
      .find((form) => this.#alphabet.includes(form))
    if (this.#done || match === undefined || this.#position === this.#slots.length) return false
    this.#slots[this.#position++] = match
    return true
  }

  /** Deletes the character under the cursor or, on a blank, the one before it. Later ones close the gap. */
  backspace(): void {
    if (this.#done) return
    const isOnBlank = this.#slots[this.cursor] === BLANK
    this.#position = isOnBlank ? Math.max(this.#position - 1, 0) : this.cursor
    this.#slots.splice(this.#position, 1)
    this.#slots.push(BLANK)
  }

  /**
   * The fire button or Enter: accepts the slot and moves on. On the last slot, or on the blank after the name,
   * it finishes instead, unless the name is empty. Returns `done`.
   */
  confirm(): boolean {
    const isRestBlank = this.#slots.slice(this.cursor).every((char) => char === BLANK)
    if (isRestBlank || this.cursor === this.#slots.length - 1) this.#done = this.value !== ''
    else this.right()
    return this.#done
  }

  /** The state as plain data that survives JSON. */
  snapshot(): InitialsPickerSnapshot {
    return { version: 1, slots: this.slots, position: this.#position, done: this.#done }
  }

  /** Continues from a snapshot of a picker with the same `length` and `alphabet`. */
  restore(snapshot: InitialsPickerSnapshot): void {
    checkVersion('snapshot', snapshot, 1)
    const { slots, position, done } = snapshot
    const { length } = this.#slots
    checkLength('snapshot.slots', slots, length)
    for (const [index, char] of slots.entries()) {
      if (char === BLANK || this.#alphabet.includes(char)) continue
      fail(`snapshot.slots[${index}]`, 'in the alphabet or a space', char, typeof char === 'string')
    }
    checkInteger('snapshot.position', position, 0, length)
    checkBoolean('snapshot.done', done)
    if (done && !isName(slots.join(''))) fail('snapshot.done', 'false for an empty name', done, true)
    this.#slots = [...slots]
    this.#position = position
    this.#done = done
  }

  #turn(step: 1 | -1): void {
    if (this.#done) return
    const { length } = this.#alphabet
    const index = this.#alphabet.indexOf(this.#slots[this.cursor])
    // A blank that is not in the alphabet lies between its two ends.
    const from = index < 0 && step < 0 ? 0 : index
    this.#position = this.cursor
    this.#slots[this.#position] = this.#alphabet[(from + step + length) % length]
  }
}
