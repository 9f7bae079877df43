import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Random } from '../src/index.js'
import { chiSquare, times } from './helpers.js'

const draws = (random: Random) => times(5, () => random.int(1000))

// A fair generator passes each chi-square limit here one time in a thousand.
describe('draws', () => {
  it('int and between give each value equally often', () => {
    const random = new Random('dice')
    const rolls = times(12_000, () => random.between(-2, 3))
    expect([...new Set(rolls)].sort((a, b) => a - b)).toEqual([-2, -1, 0, 1, 2, 3])
    expect(chiSquare(rolls, 6)).toBeLessThan(20.5)
    expect(
      chiSquare(
        times(12_000, () => random.int(6)),
        6,
      ),
    ).toBeLessThan(20.5)
  })

  it.each([3 * 2 ** 30, 3 * 2 ** 51])('int(%d) has none of the bias of a remainder or a product', (count) => {
    const random = new Random('bias')
    const values = times(6000, () => random.int(count))
    expect(
      chiSquare(
        values.map((value) => Math.floor(value / (count / 3))),
        3,
      ),
    ).toBeLessThan(13.8)
    expect(
      chiSquare(
        values.map((value) => value % 3),
        3,
      ),
    ).toBeLessThan(13.8)
  })

  it('between stays within any bounds', () => {
    const bound = fc.integer({ min: -(2 ** 52) + 1, max: 2 ** 52 - 1 })
    const property = fc.property(bound, bound, (a, b) => {
      const value = new Random(a).between(Math.min(a, b), Math.max(a, b))
      return Number.isInteger(value) && value >= Math.min(a, b) && value <= Math.max(a, b)
    })
    fc.assert(property, { seed: 1 })
    expect(new Random(1).between(Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)).toBe(
      Number.MAX_SAFE_INTEGER,
    )
  })

  it('float is even from 0 to 1, and chance follows it', () => {
    const random = new Random('float')
    expect(
      chiSquare(
        times(10_000, () => Math.floor(random.float() * 10)),
        10,
      ),
    ).toBeLessThan(27.9)
    const hits = (probability: number) =>
      times(10_000, () => random.chance(probability)).filter(Boolean).length
    expect([hits(0), hits(1)]).toEqual([0, 10_000])
    expect(Math.abs(hits(0.25) - 2500)).toBeLessThan(150)
  })

  it('pick, sample and shuffle give each outcome equally often and leave the list alone', () => {
    const random = new Random('cards')
    const list = Object.freeze(['a', 'b', 'c', 'd'])
    expect(
      chiSquare(
        times(4000, () => random.pick(list)),
        4,
      ),
    ).toBeLessThan(16.3)
    expect(
      chiSquare(
        times(6000, () => random.sample(list, 2).join()),
        12,
      ),
    ).toBeLessThan(31.3)
    expect(
      chiSquare(
        times(12_000, () => random.shuffle(list).join()),
        24,
      ),
    ).toBeLessThan(49.7)
    expect([random.shuffle([]), random.sample(list, 0)]).toEqual([[], []])
  })
})

describe('seeds', () => {
  it('gives neighbouring seeds unrelated first draws', () => {
    const firsts = times(32_000, (seed) => new Random(seed).int(4))
    const pairs = times(16_000, (index) => firsts[2 * index] * 4 + firsts[2 * index + 1])
    expect(chiSquare(pairs, 16)).toBeLessThan(37.7)
  })

  it('hashes text to more than 64 bits, each of which depends on the last character', () => {
    const flips = Array(96).fill(0)
    for (let index = 0; index < 1000; index++) {
      const [a, b] = ['a', 'b'].map((last) => new Random(`${index}${last}`).snapshot().key)
      for (let bit = 0; bit < 96; bit++) flips[bit] += ((a[bit >> 5] ^ b[bit >> 5]) >>> (bit % 32)) & 1
    }
    expect(Math.max(...flips.map((count) => Math.abs(count - 500)))).toBeLessThan(70)
  })

  it('has no collision among 300,000 seeds, where a 32-bit hash would have about ten', () => {
    expect(new Set(times(300_000, (seed) => new Random(`level ${seed}`).float())).size).toBe(300_000)
  })
})

describe('fork', () => {
  it('neither depends on nor disturbs the draws', () => {
    const random = new Random('cat')
    const early = draws(random.fork('enemies'))
    expect(draws(random)).toEqual(draws(new Random('cat')))
    expect(draws(random.fork('enemies'))).toEqual(early)
  })

  it('differs with the seed, the label and the chain of labels', () => {
    const root = new Random('a')
    const streams = [
      root.fork(''),
      root.fork('b'),
      root.fork('bc'),
      root.fork('b').fork('c'),
      root.fork('c').fork('b'),
      new Random('b').fork('a'),
      new Random('b').fork('b'),
      new Random('ab'),
      root,
    ]
    expect(new Set(streams.map((stream) => stream.float())).size).toBe(streams.length)
  })
})

describe('snapshot', () => {
  it('continues draws and forks exactly, through JSON, on any Random', () => {
    const random = new Random('cat').fork('enemies')
    draws(random)
    const saved = random.snapshot()
    const expected = [draws(random), draws(random.fork('x'))]
    const other = new Random('dog')
    other.restore(JSON.parse(JSON.stringify(saved)))
    expect([draws(other), draws(other.fork('x'))]).toEqual(expected)
  })

  it('opens a stored version 1', () => {
    const random = new Random(0)
    random.restore({ version: 1, key: [5, 6, 7, 8], state: [1, 2, 3, 4] })
    // The first by sfc32's definition: 1 + 2 + 4, then 2 + 27 + 5.
    expect([random.int(2 ** 32), random.int(2 ** 32)]).toEqual([7, 34])
    expect(random.snapshot().key).toEqual([5, 6, 7, 8])
  })

  it('is left as it was by a refused snapshot', () => {
    const random = new Random('cat')
    const before = random.snapshot()
    expect(() => random.restore({ version: 1, key: [1, 2, 3, 4], state: [1, 2, 3, 0.5] })).toThrow(RangeError)
    expect(random.snapshot()).toEqual(before)
  })
})

it('has methods that work as callbacks', () => {
  const { int, between, float, chance, pick, weighted, sample, shuffle, fork, snapshot, restore } =
    new Random(1)
  const draws = (random) => [
    random.int(6),
    random.between(1, 9),
    random.float(),
    random.chance(0.5),
    random.pick([1, 2]),
    random.weighted([
      [1, 1],
      [2, 1],
    ]),
    random.sample([1, 2], 1),
    random.shuffle([1, 2]),
    random.fork(1).float(),
  ]
  restore(snapshot())
  expect(draws({ int, between, float, chance, pick, weighted, sample, shuffle, fork })).toEqual(
    draws(new Random(1)),
  )
  expect([1, 1].map(int)).toEqual([0, 0])
})

it('refuses int(min, max), names between, and draws nothing', () => {
  const random = new Random(1)
  expect(() => random.int(5, 10)).toThrow('use between(min, max)')
  expect(random.snapshot()).toEqual(new Random(1).snapshot())
})

it('takes a BigInt as the seed that its digits are', () => {
  expect(new Random(2n ** 64n).fork(-7n).float()).toBe(new Random('18446744073709551616').fork(-7).float())
})

it('samples a few items as the start of a shuffle, without reading the rest', () => {
  const list = times(400, (index) => index)
  for (let seed = 0; seed < 300; seed++)
    expect(new Random(seed).sample(list, 12)).toEqual(new Random(seed).shuffle(list).slice(0, 12))
  expect(new Random(1).sample(new Array(2 ** 32 - 1), 3)).toHaveLength(3)
})

it('draws in proportion to weights', () => {
  const random = new Random(1)
  const draws = times(6000, () =>
    random.weighted([
      ['none', 0],
      ['gold', 2.5],
      ['sword', 0.5],
      ['none', 0],
    ]),
  )
  expect(new Set(draws)).toEqual(new Set(['gold', 'sword']))
  expect(draws.filter((item) => item === 'sword').length / 6000).toBeCloseTo(1 / 6, 1)
  expect(() => random.weighted([['gold', 0]])).toThrow(
    'the sum of the weights must be a finite number above 0, got 0',
  )
  expect(() => random.weighted([['gold', -1]])).toThrow('choices[0][1] must be a finite number of 0 or more')
  expect(() => random.weighted(['gold'])).toThrow('choices[0] must be an array')
})

it('floatBetween scales one float, and stays below max', () => {
  const [random, twin] = [new Random(1), new Random(1)]
  for (let draw = 0; draw < 100; draw++) expect(random.floatBetween(-2, 6)).toBe(-2 + 8 * twin.float())
  for (let draw = 0; draw < 100; draw++) expect(random.floatBetween(1, 1 + Number.EPSILON)).toBe(1)
  expect(random.floatBetween(3, 3)).toBe(3)
  const before = random.snapshot()
  for (const range of [[2, 1], [0], [Number.NaN, 1], [0, Infinity], [-1e308, 1e308]])
    expect(() => random.floatBetween(...range)).toThrow(/^m(in|ax)/)
  expect(random.snapshot()).toEqual(before)
})
