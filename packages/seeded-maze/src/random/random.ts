import { checkArray, checkInteger, checkRange, checkSnapshot, fail, readList } from '@retro/core'
import { checkSafeInteger, checkSeed } from '../check.js'
import type { Seed } from '../types.js'
import { createStream, RANDOM_KEY, randomBelow, randomBits, type Stream } from './stream.js'

/** The state of a `Random`, as plain data. */
export interface RandomSnapshot {
  /** The version of this format. */
  version: 1
  /** The hashed seed, from which forks are made: four signed 32-bit integers. */
  key: number[]
  /** The place in the stream: four signed 32-bit integers. */
  state: number[]
}

function checkWord(name: string, word: number): number {
  return checkInteger(name, word, -(2 ** 31), 2 ** 31 - 1)
}

/** Seeded random numbers: the same in every JavaScript engine. Not for secrets. */
export class Random {
  #stream: Stream
  #key: number[]

  /** Starts the stream that belongs to the seed. */
  constructor(seed: Seed) {
    this.#stream = createStream(RANDOM_KEY, checkSeed('seed', seed))
    this.#key = [...this.#stream]
  }

  /** An integer from 0 to count - 1, each as likely as the others. */
  int(count: number): number {
    checkInteger('count', count, 1, Number.MAX_SAFE_INTEGER)
    if (count <= 2 ** 32) return randomBelow(this.#stream, count)
    const limit = 2 ** 53 - (2 ** 53 % count)
    for (;;) {
      const draw = this.float() * 2 ** 53
      if (draw < limit) return draw % count
    }
  }

  /** An integer from min to max, both included. */
  between(min: number, max: number): number {
    checkSafeInteger('min', min)
    checkInteger('max', max, min, Math.min(min + (Number.MAX_SAFE_INTEGER - 1), Number.MAX_SAFE_INTEGER))
    return min + this.int(max - min + 1)
  }

  /** A number from 0 up to but not including 1, with 53 random bits. */
  float(): number {
    return ((randomBits(this.#stream) >>> 11) * 2 ** 32 + (randomBits(this.#stream) >>> 0)) / 2 ** 53
  }

  /** True with the given probability, from 0 (never) to 1 (always). */
  chance(probability: number): boolean {
    checkRange('probability', probability, 0, 1)
    return this.float() < probability
  }

  /** One item of a list that is not empty. */
  pick<Item>(list: readonly Item[]): Item {
    checkArray('list', list)
    if (list.length === 0) fail('list.length', '1 or more', 0, true)
    return list[randomBelow(this.#stream, list.length)]
  }

  /** A new array of `count` items in random order, never two from the same position. */
  sample<Item>(list: readonly Item[], count: number): Item[] {
    checkArray('list', list)
    checkInteger('count', count, 0, list.length)
    const items = [...list]
    for (let index = 0; index < count; index++) {
      const other = index + randomBelow(this.#stream, items.length - index)
      const item = items[other]
      items[other] = items[index]
      items[index] = item
    }
    items.length = count
    return items
  }

  /** A new array of the same items in random order. */
  shuffle<Item>(list: readonly Item[]): Item[] {
    return this.sample(list, checkArray('list', list).length)
  }

  /** An independent stream. It depends on the seed and the label, and not on the draws made so far. */
  fork(label: Seed): Random {
    const fork = new Random('')
    fork.#stream = createStream(this.#key, checkSeed('label', label))
    fork.#key = [...fork.#stream]
    return fork
  }

  /** Plain data for `restore`. */
  snapshot(): RandomSnapshot {
    return { version: 1, key: [...this.#key], state: [...this.#stream] }
  }

  /** Continues from a snapshot, draws and forks alike, whatever seed this object was made with. */
  restore(snapshot: RandomSnapshot): void {
    checkSnapshot(snapshot)
    const key = readList('snapshot.key', snapshot.key, checkWord, 4)
    this.#stream.set(readList('snapshot.state', snapshot.state, checkWord, 4))
    this.#key = key
  }
}
