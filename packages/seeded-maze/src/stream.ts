import type { Seed } from './types.js'

/** Steps after each character of a seed: enough for one changed bit to reach the whole state. */
const MIXING_STEPS = 12
/** No character has this code, so absorbing 'a' and then 'b' differs from absorbing 'ab'. */
const END_OF_TEXT = 0x10000

/**
 * Chris Doty-Humphrey's sfc32 generator, without argument checks. It uses only arithmetic that every
 * JavaScript engine does alike, and any four words are a valid state.
 */
export class Stream {
  readonly state = new Int32Array(4)

  /** Hashes the seed into the starting words. Other words give an unrelated stream for the same seed. */
  constructor(words: ArrayLike<number>, seed: Seed) {
    this.state.set(words)
    const text = String(seed).normalize()
    for (let index = 0; index <= text.length; index++) {
      this.state[0] ^= index < text.length ? text.charCodeAt(index) : END_OF_TEXT
      for (let step = 0; step < MIXING_STEPS; step++) this.next()
    }
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    const { state } = this
    const b = state[1]
    const c = state[2]
    const result = (state[0] + b + state[3]++) | 0
    state[0] = b ^ (b >>> 9)
    state[1] = c + (c << 3)
    state[2] = ((c << 21) | (c >>> 11)) + result
    return result
  }

  /** An integer from 0 to count - 1, without bias. The count is from 1 to 2^32. */
  below(count: number): number {
    const drawsPerValue = Math.floor(2 ** 32 / count)
    for (;;) {
      const value = Math.floor((this.next() >>> 0) / drawsPerValue)
      if (value < count) return value
    }
  }
}
