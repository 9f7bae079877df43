import { Random } from '@retro/seeded-maze'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { BUILT_IN_WORDS } from '../../src/lock/built-in-words.js'
import { makePuzzle, type Puzzle } from '../../src/lock/make-puzzle.js'
import { maskWord } from '../../src/lock/mask-word.js'

// The property tests take a second, and much longer on a busy machine.
vi.setConfig({ testTimeout: 60_000 })

const answerOf = (puzzle: Puzzle) => puzzle.choices[puzzle.answer]
const fitCount = (puzzle: Puzzle, shown: number) => {
  const pattern = new RegExp(`^${maskWord(puzzle, shown).replaceAll('*', '.')}$`)
  return puzzle.choices.filter((word) => pattern.test(word)).length
}
const puzzles = (words: readonly string[], round: number, count: number) => {
  const random = new Random(round)
  return Array.from({ length: count }, () => makePuzzle(words, round, random))
}

// Few letters and short words make lists in which the words are very alike.
const lists = fc
  .tuple(fc.integer({ min: 1, max: 5 }), fc.constantFrom('ab', 'abc', 'abcdéß'))
  .chain(([minLength, letters]) =>
    fc.uniqueArray(fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength: minLength + 2 }), {
      minLength: 5,
      maxLength: 40,
    }),
  )
const forAnyPuzzle = (check: (puzzle: Puzzle, words: string[], round: number) => void) =>
  fc.assert(
    fc.property(lists, fc.nat(6), fc.integer(), (words, round, seed) =>
      check(makePuzzle(words, round, new Random(seed)), words, round),
    ),
    { seed: 1, numRuns: 1500 },
  )

test('offers five different words of the list, as many as possible of the same length', () => {
  forAnyPuzzle((puzzle, words) => {
    const { length } = answerOf(puzzle)
    const sameLength = (list: string[]) => list.filter((word) => word.length === length).length
    expect(puzzle.choices).toHaveLength(5)
    expect(words.filter((word) => puzzle.choices.includes(word))).toHaveLength(5)
    expect(sameLength(puzzle.choices)).toBe(Math.min(5, sameLength(words)))
    expect([...puzzle.order].sort((a, b) => a - b)).toEqual([...Array(length).keys()])
  })
})

test('has one answer at once in the first rounds, and by the third letter later', () => {
  forAnyPuzzle((puzzle, _, round) => {
    expect(fitCount(puzzle, puzzle.uncovered)).toBeLessThanOrEqual(round < 3 ? 1 : 3)
    expect(fitCount(puzzle, Math.max(3, puzzle.uncovered))).toBe(1)
  })
})

test('uncovers more, or gives up the gamble, only where no four decoys would do', () => {
  forAnyPuzzle((puzzle, words, round) => {
    const answer = answerOf(puzzle)
    const rivals = words.filter((word) => word !== answer && word.length === answer.length)
    const canFit = (wanted: number) =>
      puzzle.order.some((position) => {
        const fitting = rivals.filter((word) => word[position] === answer[position]).length
        return fitting >= wanted - 1 && rivals.length - fitting + wanted - 1 >= Math.min(4, rivals.length)
      })
    const canGamble = round >= 3 && (canFit(2) || canFit(3))
    expect(fitCount(puzzle, puzzle.uncovered) > 1).toBe(canGamble)
    expect(puzzle.uncovered === 1).toBe(canGamble || canFit(1))
  })
})

test.each([0, 2, 3, 50])('round %i of the built-in list always has its shape', (round) => {
  const shapes = puzzles(BUILT_IN_WORDS, round, 500).map(
    (puzzle) => `${puzzle.uncovered} shown, ${fitCount(puzzle, 1)} then ${fitCount(puzzle, 3)}`,
  )
  expect(new Set(shapes)).toEqual(
    new Set(round < 3 ? ['1 shown, 1 then 1'] : ['1 shown, 2 then 1', '1 shown, 3 then 1']),
  )
})

test.each([0, 3])('in round %i neither place nor likeness to the others gives the answer away', (round) => {
  const all = puzzles(BUILT_IN_WORDS, round, 2000)
  const mostAlike = ({ choices }: Puzzle) => {
    const likeness = choices.map(
      (word) => choices.flatMap((other) => [...other].filter((letter, at) => letter === word[at])).length,
    )
    return likeness.indexOf(Math.max(...likeness))
  }
  for (const guess of [mostAlike, ...[0, 1, 2, 3, 4].map((place) => () => place)]) {
    const share = all.filter((puzzle) => guess(puzzle) === puzzle.answer).length / all.length
    expect(Math.abs(share - 0.2)).toBeLessThan(0.03)
  }
})

test('asks for every word of an alike list, uncovering as little as tells it apart', () => {
  const seen = puzzles(['cat', 'bat', 'hat', 'cap', 'cot'], 0, 100).map(
    (puzzle) => `${answerOf(puzzle)} ${maskWord(puzzle, puzzle.uncovered)}`,
  )
  expect(new Set(seen)).toEqual(new Set(['cat cat', 'bat b**', 'hat h**', 'cap **p', 'cot *o*']))
})

test('does not repeat a recent answer while there is another, nor ever the last', () => {
  fc.assert(
    fc.property(lists, fc.nat(6), fc.nat(45), fc.integer(), (words, round, count, seed) => {
      const avoid = words.slice(0, count)
      const answer = answerOf(makePuzzle(words, round, new Random(seed), avoid))
      expect(count < words.length ? avoid : avoid.slice(-1)).not.toContain(answer)
    }),
    { seed: 2, numRuns: 500 },
  )
})

test('gives the same plain data for the same seed', () => {
  const make = () => makePuzzle(BUILT_IN_WORDS, 4, new Random('lock'))
  expect(JSON.parse(JSON.stringify(make()))).toEqual(make())
})

test('refuses fewer than five words', () => {
  expect(() => makePuzzle(['a', 'b'], 0, new Random(1))).toThrow('words must be 5 or more, got 2')
})

test('masks all but the first positions of the order', () => {
  const puzzle = { choices: ['a', 'b', 'été', 'c', 'd'], answer: 2, order: [2, 0, 1], uncovered: 1 }
  expect([0, 1, 2, 3, 9].map((shown) => maskWord(puzzle, shown))).toEqual(['***', '**é', 'é*é', 'été', 'été'])
})
