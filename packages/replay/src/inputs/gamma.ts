// Elias's gamma code for whole numbers above 0: a zero for each binary digit but the first, and then the digits.
// The bits go six to a character. Numbers may pass 32 bits, so they are never shifted.

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'
const BITS_A_CHARACTER = 6
const MAX_ZEROS = 52

export const isGammaText = (text: unknown): text is string => typeof text === 'string' && !/[^\w-]/.test(text)

/** Only ever appends, so its text is ready at any time. */
export class GammaWriter {
  #text = ''
  #pending = 0
  #pendingBits = 0

  /** Zeros fill the last character. */
  get text(): string {
    return this.#pendingBits > 0
      ? this.#text + ALPHABET[this.#pending << (BITS_A_CHARACTER - this.#pendingBits)]
      : this.#text
  }

  write(number: number): void {
    let place = 1
    for (; place * 2 <= number; place *= 2) this.#writeBit(0)
    for (let rest = number; place >= 1; place /= 2) {
      this.#writeBit(rest >= place ? 1 : 0)
      if (rest >= place) rest -= place
    }
  }

  #writeBit(bit: number): void {
    this.#pending = this.#pending * 2 + bit
    if (++this.#pendingBits < BITS_A_CHARACTER) return
    this.#text += ALPHABET[this.#pending]
    this.#pending = this.#pendingBits = 0
  }
}

/** The six bits of each character, by its code. */
const BITS = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) =>
  ALPHABET.indexOf(String.fromCharCode(code)),
)

/** Reads straight from the text, and so holds nothing but its place. */
export class GammaReader {
  constructor(
    readonly text: string,
    /** In bits. */
    public place = 0,
  ) {}

  /** Whether only the zeros that fill the last character are left. */
  get isAtEnd(): boolean {
    const left = this.text.length * BITS_A_CHARACTER - this.place
    return (
      left === 0 || (left < BITS_A_CHARACTER && this.#character(this.text.length - 1) % (1 << left) === 0)
    )
  }

  /** NaN if the text stops short, or the number is too large. */
  read(): number {
    const start = this.place
    let index = Math.floor(start / BITS_A_CHARACTER)
    let number = this.#character(index++) & ((ALPHABET.length - 1) >> (start % BITS_A_CHARACTER))
    while (number === 0 && index < this.text.length) number = this.#character(index++)
    const zeros = index * BITS_A_CHARACTER - (32 - Math.clz32(number)) - start
    this.place = start + 2 * zeros + 1
    if (zeros > MAX_ZEROS || this.place > this.text.length * BITS_A_CHARACTER) return Number.NaN

    // `number` holds the digits up to the end of a character, which may be too many or too few.
    let missing = this.place - index * BITS_A_CHARACTER
    if (missing < 0) return number >> -missing
    for (; missing > 0; missing -= BITS_A_CHARACTER) {
      const count = Math.min(missing, BITS_A_CHARACTER)
      number = number * (1 << count) + (this.#character(index++) >> (BITS_A_CHARACTER - count))
    }
    return number
  }

  #character(index: number): number {
    return index < this.text.length ? BITS[this.text.charCodeAt(index)] : 0
  }
}
