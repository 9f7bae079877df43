import type { Seed } from '../types.js'

/**
 * The four words of Chris Doty-Humphrey's sfc32 generator; any four are a valid state. It needs only arithmetic
 * that every JavaScript engine does alike.
 */
export type Stream = Int32Array

/** Steps after each character of a seed: enough for one changed bit to reach the whole state. */
const MIXING_STEPS = 12
/** No character has this code, so hashing 'a' and then 'b' differs from hashing 'ab'. */
const END_OF_TEXT = 0x10000

// With a key each, a `Random`, a maze, a world and a level can share a seed and stay unrelated.
export const RANDOM_KEY = [0, 0]
export const MAZE_KEY = [0, 1]
export const WORLD_KEY = [0, 2]
export const DUNGEON_KEY = [0, 3]
export const CAVE_KEY = [0, 4]
export const GRID_KEY = [0, 5]

/** Hashes the seed into a key of up to four words. */
export function createStream(key: ArrayLike<number>, seed: Seed): Stream {
  const stream = new Int32Array(4)
  stream.set(key)
  const text = String(seed).normalize()
  for (let index = 0; index <= text.length; index++) {
    stream[0] ^= index < text.length ? text.charCodeAt(index) : END_OF_TEXT
    for (let step = 0; step < MIXING_STEPS; step++) randomBits(stream)
  }
  return stream
}

/** 32 random bits, as a signed integer. */
export function randomBits(stream: Stream): number {
  const b = stream[1]
  const c = stream[2]
  const result = (stream[0] + b + stream[3]++) | 0
  stream[0] = b ^ (b >>> 9)
  stream[1] = c + (c << 3)
  stream[2] = ((c << 21) | (c >>> 11)) + result
  return result
}

export function tossCoin(stream: Stream): boolean {
  return randomBits(stream) < 0
}

/** An integer from 0 to count - 1, without bias. The count is from 1 to 2^32. */
export function randomBelow(stream: Stream, count: number): number {
  const drawsPerValue = Math.floor(2 ** 32 / count)
  // With the first draw inside the loop, and `Math.floor` for `>>> 0`, a roll of a die takes 1.3 times as long.
  let value = ((randomBits(stream) >>> 0) / drawsPerValue) >>> 0
  while (value >= count) value = ((randomBits(stream) >>> 0) / drawsPerValue) >>> 0
  return value
}

/** Removes a random item from a list that is not empty, and returns it. The order of the rest changes. */
export function takeRandom<Item>(stream: Stream, list: Item[]): Item {
  const index = randomBelow(stream, list.length)
  const item = list[index]
  list[index] = list[list.length - 1]
  list.pop()
  return item
}

/** An integer from `from` to `to`, both included. */
export function randomBetween(stream: Stream, from: number, to: number): number {
  return from + randomBelow(stream, to - from + 1)
}
