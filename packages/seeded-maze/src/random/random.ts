import {
  checkAmount,
  checkArray,
  checkFinite,
  checkInteger,
  checkRange,
  checkVersion,
  fail,
  readList,
} from '@retro/core'
import { checkPositive, checkSafeInteger, checkSeed } from '../check.js'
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

function isInt32(value: number): boolean {
  return typeof value === 'number' && (value | 0) === value
}

function checkWord(name: string, word: number): number {
  return checkInteger(name, word, -(2 ** 31), 2 ** 31 - 1)
}

/** `sample` copies the list if it draws more than one item in this many. */
const SPARSE = 32

/** The first `count` items of a Fisher-Yates shuffle of a copy of the list. */
function drawMany<Item>(stream: Stream, list: readonly Item[], count: number): Item[] {
  const items = [...list]
  for (let index = 0; index < count; index++) {
    const other = index + randomBelow(stream, items.length - index)
    const item = items[other]
    items[other] = items[index]
    items[index] = item
  }
  items.length = count
  return items
}

/** The same items as `drawMany`, found by noting the swaps instead of making them. */
function drawFew<Item>(stream: Stream, list: readonly Item[], count: number): Item[] {
  const moved = new Map<number, number>()
  const items: Item[] = []
  for (let index = 0; index < count; index++) {
    const other = index + randomBelow(stream, list.length - index)
    items.push(list[moved.get(other) ?? other])
    moved.set(other, moved.get(index) ?? index)
  }
  return items
}

/**
 * Seeded random numbers: the same in every JavaScript engine. Not for secrets. The methods are bound, so they can be
 * passed as callbacks. The generator is sfc32, and a seed is hashed to 96 bits.
 */
export class Random {
  #stream: Stream
  #key: number[]

  /** Starts the stream that belongs to the seed. */
  constructor(seed: Seed) {
    this.#stream = createStream(RANDOM_KEY, checkSeed('seed', seed))
    this.#key = [...this.#stream]
    this.int = this.int.bind(this)
    this.between = this.between.bind(this)
    this.float = this.float.bind(this)
    this.floatBetween = this.floatBetween.bind(this)
    this.chance = this.chance.bind(this)
    this.pick = this.pick.bind(this)
    this.weighted = this.weighted.bind(this)
    this.sample = this.sample.bind(this)
    this.shuffle = this.shuffle.bind(this)
    this.fork = this.fork.bind(this)
    this.snapshot = this.snapshot.bind(this)
    this.restore = this.restore.bind(this)
  }

  /** Keeps Vue from wrapping this object in a proxy, which cannot reach private fields. */
  get [Symbol.toStringTag](): string {
    return 'Random'
  }

  /** An integer from 0 to count - 1, each as likely as the others. */
  int(count: number): number
  int(count: number, max?: unknown, list?: unknown): number {
    // `map` passes an index and the list too, which is no mistake.
    if (max !== undefined && list === undefined) {
      throw new TypeError('int takes one count; for a number in a range, use between(min, max)')
    }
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
    // Nearly every range is of 32-bit integers, which need no further checks.
    if (isInt32(min) && isInt32(max) && min <= max) return min + randomBelow(this.#stream, max - min + 1)
    checkSafeInteger('min', min)
    checkInteger('max', max, min, Math.min(min + (Number.MAX_SAFE_INTEGER - 1), Number.MAX_SAFE_INTEGER))
    return min + this.int(max - min + 1)
  }

  /** A number from 0 up to but not including 1, with 53 random bits. */
  float(): number {
    return ((randomBits(this.#stream) >>> 11) * 2 ** 32 + (randomBits(this.#stream) >>> 0)) / 2 ** 53
  }

  /** A number from min up to but not including max, or min if the two are equal. It draws as one `float` does. */
  floatBetween(min: number, max: number): number {
    checkFinite('min', min)
    if (checkFinite('max', max) < min) fail('max', `at least ${min}`, max, true)
    const value = min + checkFinite('max - min', max - min) * this.float()
    // Rounding can carry the sum up to max.
    return value < max ? value : min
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

  /** One item of `[item, weight]` pairs, with a chance in proportion to its weight. A weight of 0 is never drawn. */
  weighted<Item>(choices: readonly (readonly [item: Item, weight: number])[]): Item {
    checkArray('choices', choices)
    let total = 0
    for (let index = 0; index < choices.length; index++) {
      const weight = choices[index]?.[1]
      if (!(Number.isFinite(weight) && weight >= 0)) {
        checkAmount(`choices[${index}][1]`, checkArray(`choices[${index}]`, choices[index])[1])
      }
      total += weight
    }
    checkPositive('the sum of the weights', total)
    for (;;) {
      const draw = this.float() * total
      let sum = 0
      for (let index = 0; index < choices.length; index++) {
        sum += choices[index][1]
        if (draw < sum) return choices[index][0]
      }
    }
  }

  /** A new array of `count` items in random order, never two from the same position. */
  sample<Item>(list: readonly Item[], count: number): Item[] {
    checkArray('list', list)
    checkInteger('count', count, 0, list.length)
    return (count * SPARSE < list.length ? drawFew : drawMany)(this.#stream, list, count)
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
    checkVersion('snapshot', snapshot, 1)
    const key = readList('snapshot.key', snapshot.key, checkWord, 4)
    this.#stream.set(readList('snapshot.state', snapshot.state, checkWord, 4))
    this.#key = key
  }
}
