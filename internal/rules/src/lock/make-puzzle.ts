import type { Random } from '@retro/seeded-maze'
import { CHOICE_COUNT } from '../common/input.js'
import { drawChoices } from './draw-choices.js'
import { tellingPositions } from './telling-positions.js'

/** One round of the lock, as plain JSON data. */
export interface Puzzle {
  /** Five different words. */
  choices: string[]
  /** The index of the hidden word in `choices`. */
  answer: number
  /** Every character position of the hidden word, in the order of uncovering. */
  order: number[]
  /** How many letters show at the start: 1, or more where the words are too alike. */
  uncovered: number
}

const FIRST_GAMBLE_ROUND = 3

/**
 * Makes a puzzle from five or more different words. `round` counts from 0. In rounds 0 to 2 one choice fits
 * from the start. Later two or three fit the first letter where the list allows, and one fits the first three.
 * No word of `avoid` (recent answers, oldest first) is the answer while the list has another.
 */
export function makePuzzle(
  words: readonly string[],
  round: number,
  random: Random,
  avoid: readonly string[] = [],
): Puzzle {
  if (words.length < CHOICE_COUNT) {
    throw new RangeError(`words must be ${CHOICE_COUNT} or more, got ${words.length}`)
  }
  const gamble = round >= FIRST_GAMBLE_ROUND
  const groupSizes = gamble ? random.shuffle([2, 3]) : [1, 1, 1, 1, 1]
  const allowed = allowedAnswers(words, avoid)
  const first = random.pick(allowed)
  const positions = random.shuffle(Array.from({ length: first.length }, (_, position) => position))

  // Any group gives the round its shape, so the answer can be drawn after the choices, which then say nothing of it.
  const choices = drawChoices(words, first, positions[0], groupSizes, random)
  const word = random.pick(choices.filter((each) => each.length === first.length && allowed.includes(each)))
  const puzzle = (offered: string[], opening: number[], uncovered: number): Puzzle => {
    const shuffled = random.shuffle(offered)
    const order = [...new Set([...opening, ...positions])]
    return { choices: shuffled, answer: shuffled.indexOf(word), order, uncovered }
  }
  const rivalsIn = (offered: readonly string[]): string[] =>
    offered.filter((each) => each !== word && each.length === word.length)

  // If that draw does not suit this word, draw its decoys again around each position in turn.
  for (const [attempt, position] of [positions[0], ...positions].entries()) {
    const offered = attempt === 0 ? choices : drawChoices(words, word, position, groupSizes, random)
    const fitting = rivalsIn(offered).filter((rival) => rival[position] === word[position])
    // A letter for each is enough to rule out two rivals by the third.
    if (gamble ? fitting.length === 1 || fitting.length === 2 : fitting.length === 0) {
      return puzzle(offered, [position, ...tellingPositions(word, fitting, positions)], 1)
    }
  }
  const opening = tellingPositions(word, rivalsIn(choices), positions)
  return puzzle(choices, opening, Math.max(1, opening.length))
}

function allowedAnswers(words: readonly string[], avoid: readonly string[]): string[] {
  const recent = new Set(avoid)
  const fresh = words.filter((word) => !recent.has(word))
  return fresh.length > 0 ? fresh : words.filter((word) => word !== avoid[avoid.length - 1])
}
