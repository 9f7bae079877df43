import type { Puzzle } from './make-puzzle.js'

/** The answer with an asterisk at every position but the first `shown` of `puzzle.order`. */
export function maskWord(puzzle: Puzzle, shown: number): string {
  return puzzle.choices[puzzle.answer]
    .split('')
    .map((letter, position) => (puzzle.order.indexOf(position) < shown ? letter : '*'))
    .join('')
}
